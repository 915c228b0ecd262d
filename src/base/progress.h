// Telling the user how far long work has come.
#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "base/stopwatch.h"

namespace oiw::base {

// What long work calls as it goes, possibly from several threads. `item` is what it is busy with.
using Progress = std::function<void(size_t done, size_t total, std::string_view item)>;

// One line such as "[#####---------------]  25% 3/12 mp_crash.ff", at most 79 characters long.
std::string progressLine(size_t done, size_t total, std::string_view item);

// Redraws that line on standard error, and wipes it at the end. It stays hidden where standard error is
// no terminal, and for work that is over in a moment.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    // Safe to call from any thread. Pass `std::ref(bar)` as a Progress.
    void operator()(size_t done, size_t total, std::string_view item);

private:
    bool onTerminal_;
    Stopwatch clock_;
    std::mutex mutex_;
    double lastDrawSeconds_ = 0;
};

}  // namespace oiw::base

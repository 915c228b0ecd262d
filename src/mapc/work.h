// Spreads a stage of the compiler over threads, and reports how far it has come.
#pragma once

#include <optional>

#include "base/jobs.h"
#include "base/progress.h"

namespace oiw::mapc {

class Work {
public:
    // No count means one thread for each core. `progress` may be empty.
    explicit Work(unsigned threadCount = 0, base::Progress progress = {});

    // Calls `item(i)` for each i below `count`. An item must write only to what is its own, so that the
    // result does not depend on the threads.
    void forEach(std::string_view stage, size_t count, const std::function<void(size_t)>& item);

private:
    std::optional<base::Jobs> jobs_;
    base::Progress progress_;
};

}  // namespace oiw::mapc

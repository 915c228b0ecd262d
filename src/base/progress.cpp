#include "base/progress.h"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "base/system.h"
#include "base/text.h"

namespace oiw::base {
namespace {

constexpr size_t progressColumns = 79;
constexpr size_t progressCells = 20;
constexpr double secondsBetweenDraws = 0.1;

}  // namespace

std::string progressLine(size_t done, size_t total, std::string_view item) {
    done = std::min(done, total);
    const size_t percent = total == 0 ? 100 : done * 100 / total;
    const std::string cells(percent * progressCells / 100, '#');
    std::string line =
        fmt::format("[{:-<{}}] {:3}% {}/{} {}", cells, progressCells, percent, done, total, printable(item));
    line.resize(std::min(line.size(), progressColumns));
    return line;
}

ProgressBar::ProgressBar() : onTerminal_{isTerminal(stderr)} {}

ProgressBar::~ProgressBar() {
    if (lastDrawSeconds_ > 0) std::fprintf(stderr, "%*s\r", static_cast<int>(progressColumns), "");
}

void ProgressBar::operator()(size_t done, size_t total, std::string_view item) {
    if (!onTerminal_) return;
    const std::scoped_lock lock{mutex_};
    const double now = clock_.seconds();
    if (now - lastDrawSeconds_ < secondsBetweenDraws) return;
    lastDrawSeconds_ = now;
    // The cursor is left at the start, so that a line of the log overwrites the bar.
    std::fprintf(stderr, "%-*s\r", static_cast<int>(progressColumns),
                 progressLine(done, total, item).c_str());
}

}  // namespace oiw::base

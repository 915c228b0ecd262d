#include "mapc/work.h"

#include <algorithm>
#include <atomic>

namespace oiw::mapc {

Work::Work(unsigned threadCount, base::Progress progress) : progress_{std::move(progress)} {
    if (threadCount != 1) jobs_.emplace(std::max(threadCount, 1U) - 1);
}

void Work::forEach(std::string_view stage, size_t count, const std::function<void(size_t)>& item) {
    const size_t batchCount = std::min<size_t>(count, 1024);
    std::atomic<size_t> done = 0;
    const auto runBatch = [&](size_t batch) {
        const size_t first = count * batch / batchCount;
        const size_t end = count * (batch + 1) / batchCount;
        for (size_t index = first; index < end; ++index) item(index);
        if (progress_) progress_(done += end - first, count, stage);
    };
    if (jobs_) {
        jobs_->forEach(batchCount, runBatch);
    } else {
        for (size_t batch = 0; batch < batchCount; ++batch) runBatch(batch);
    }
}

}  // namespace oiw::mapc

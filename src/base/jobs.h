// A pool of worker threads for loading. The simulation never uses it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace oiw::base {

class Jobs {
public:
    // With no count, one worker for each core beside the caller's, and at least one.
    explicit Jobs(unsigned workerCount = 0);
    ~Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;

    // Calls `work(i)` for each i below `count`, on the workers and on the calling thread, and returns
    // when all are done. If some throw, the exception of the lowest i is rethrown. Calls may nest, and
    // may come from several threads.
    void forEach(size_t count, const std::function<void(size_t)>& work);

private:
    struct Pool;
    std::unique_ptr<Pool> pool_;
};

}  // namespace oiw::base

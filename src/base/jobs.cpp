#include "base/jobs.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace oiw::base {

struct Jobs::Pool {
    struct Batch {
        const std::function<void(size_t)>& work;
        size_t count = 0;
        size_t started = 0;
        size_t finished = 0;
        size_t failedIndex = 0;
        std::exception_ptr failure;
    };

    std::mutex mutex;
    std::condition_variable changed;
    std::vector<Batch*> open;  // batches that have items left to start
    std::vector<std::thread> workers;
    bool stopping = false;

    // Runs the batch's next item, without the lock meanwhile.
    void runOne(Batch& batch, std::unique_lock<std::mutex>& lock) {
        const size_t index = batch.started++;
        if (batch.started == batch.count) std::erase(open, &batch);
        lock.unlock();
        std::exception_ptr failure;
        try {
            batch.work(index);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (failure && (!batch.failure || index < batch.failedIndex)) {
            batch.failure = std::move(failure);
            batch.failedIndex = index;
        }
        if (++batch.finished == batch.count) changed.notify_all();
    }

    void serve() {
        std::unique_lock lock{mutex};
        while (true) {
            changed.wait(lock, [this] { return stopping || !open.empty(); });
            if (stopping) return;
            runOne(*open.front(), lock);
        }
    }
};

Jobs::Jobs(unsigned workerCount) : pool_{std::make_unique<Pool>()} {
    if (workerCount == 0) workerCount = std::max(2U, std::thread::hardware_concurrency()) - 1;
    for (unsigned i = 0; i < workerCount; ++i) pool_->workers.emplace_back([this] { pool_->serve(); });
}

Jobs::~Jobs() {
    {
        const std::lock_guard lock{pool_->mutex};
        pool_->stopping = true;
    }
    pool_->changed.notify_all();
    for (std::thread& worker : pool_->workers) worker.join();
}

void Jobs::forEach(size_t count, const std::function<void(size_t)>& work) {
    if (count == 0) return;
    Pool::Batch batch{.work = work, .count = count};
    std::unique_lock lock{pool_->mutex};
    pool_->open.push_back(&batch);
    pool_->changed.notify_all();
    while (batch.started < count) pool_->runOne(batch, lock);
    pool_->changed.wait(lock, [&] { return batch.finished == count; });
    if (batch.failure) std::rethrow_exception(batch.failure);
}

}  // namespace oiw::base

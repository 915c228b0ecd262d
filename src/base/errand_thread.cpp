#include "base/errand_thread.h"

#include <utility>

namespace oiw::base {

ErrandThread::ErrandThread(std::function<void()> work) : work_{std::move(work)} {}

ErrandThread::~ErrandThread() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock{mutex_};
        isEnding_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void ErrandThread::start() {
    if (!thread_.joinable()) thread_ = std::thread{[this] { serve(); }};
    {
        const std::lock_guard lock{mutex_};
        isBusy_ = true;
    }
    changed_.notify_all();
}

void ErrandThread::wait() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return !isBusy_; });
}

void ErrandThread::finish() {
    wait();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ErrandThread::serve() {
    for (;;) {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [this] { return isBusy_ || isEnding_; });
        if (!isBusy_) return;
        lock.unlock();
        try {
            work_();
        } catch (...) {
            failure_ = std::current_exception();
        }
        lock.lock();
        isBusy_ = false;
        lock.unlock();
        changed_.notify_all();
    }
}

}  // namespace oiw::base

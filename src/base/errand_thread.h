// A thread that does one piece of work at a time for its owner.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace oiw::base {

class ErrandThread {
public:
    explicit ErrandThread(std::function<void()> work);
    ~ErrandThread();
    ErrandThread(const ErrandThread&) = delete;
    ErrandThread& operator=(const ErrandThread&) = delete;

    // Only after `finish`, or at first.
    void start();
    void wait();
    // Waits, and throws what the work threw.
    void finish();

private:
    void serve();

    std::function<void()> work_;
    std::mutex mutex_;
    std::condition_variable changed_;
    bool isBusy_ = false;
    bool isEnding_ = false;
    std::exception_ptr failure_;
    std::thread thread_;  // from the first start on
};

}  // namespace oiw::base

#include "base/stopwatch.h"

#include <chrono>
#include <thread>

namespace oiw::base {
namespace {

double steadySeconds() {
    return std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count();
}

}  // namespace

Stopwatch::Stopwatch() : start_{steadySeconds()} {}

double Stopwatch::seconds() const {
    return steadySeconds() - start_;
}

void sleepSeconds(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>{seconds});
}

}  // namespace oiw::base

#include "online/network.h"

#include <atomic>

namespace oiw::test {
namespace {

// It wraps a few seconds on, as a real one does every 49 days.
std::atomic<uint32_t> networkClock = UINT32_MAX - 4000;

}  // namespace

void advanceNetworkClock(int milliseconds) {
    networkClock += static_cast<uint32_t>(milliseconds);
}

void Relay::delay(bool up, std::string_view bytes, int64_t nowMs) {
    constexpr int headerBytes = 28;
    (up ? bytesUp : bytesDown) += std::ssize(bytes) + headerBytes;
    if (up && records) sentUp.emplace_back(bytes);
    if (random_.chance(conditions.lossPercent / 100)) return;
    const auto jitterMs = static_cast<int>(random_.below(static_cast<uint32_t>(conditions.jitterMs) + 1));
    underWay_.emplace(nowMs + conditions.delayMs + jitterMs, std::pair{up, std::string{bytes}});
}

void Relay::pump(int64_t nowMs) {
    while (const auto datagram = front_.receive()) {
        client_ = datagram->from;
        delay(true, datagram->bytes, nowMs);
    }
    while (const auto datagram = back_.receive()) delay(false, datagram->bytes, nowMs);
    for (; !underWay_.empty() && underWay_.begin()->first <= nowMs; underWay_.erase(underWay_.begin())) {
        const auto& [up, bytes] = underWay_.begin()->second;
        up ? back_.send(server_, bytes) : front_.send(client_, bytes);
    }
}

}  // namespace oiw::test

// The shared library calls this in place of its own.
extern "C" uint32_t enet_time_get() {  // NOLINT(readability-identifier-naming)
    return oiw::test::networkClock;
}

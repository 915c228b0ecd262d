#include "net/memory_link.h"

#include <algorithm>

namespace oiw::net {

void MemoryLink::End::send(Packet packet) {
    const LinkConditions& conditions = link_.conditions_;
    if (link_.random_.chance(conditions.lossPercent / 100)) return;
    const int64_t jitter = link_.random_.below(static_cast<uint32_t>(conditions.jitterMs) + 1);
    const int64_t arrivalMs = link_.nowMs_ + conditions.delayMs + jitter;
    auto& arriving = other_.arriving_;
    const auto later =
        std::ranges::find_if(arriving, [&](const auto& other) { return other.first > arrivalMs; });
    arriving.emplace(later, arrivalMs, std::move(packet));
}

std::optional<Packet> MemoryLink::End::receive() {
    if (arriving_.empty() || arriving_.begin()->first > link_.nowMs_) return std::nullopt;
    Packet packet = std::move(arriving_.front().second);
    arriving_.erase(arriving_.begin());
    return packet;
}

Packet MemoryLink::End::spare() {
    constexpr size_t roomyBytes = 16384;
    Packet packet;
    if (!link_.spares_.empty()) {
        packet = std::move(link_.spares_.back());
        link_.spares_.pop_back();
    }
    packet.reserve(roomyBytes);
    return packet;
}

}  // namespace oiw::net

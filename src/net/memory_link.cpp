#include "net/memory_link.h"

#include <algorithm>

namespace oiw::net {
namespace {

constexpr size_t roomyBytes = 16384;
// A tick's packets: a command, a snapshot, and a killcam's frame for each local player.
constexpr size_t packetsAtOnce = 8;

}  // namespace

MemoryLink::MemoryLink(uint64_t seed) : random_{seed}, spares_(packetsAtOnce) {
    for (Packet& packet : spares_) packet.reserve(roomyBytes);
}

MemoryLink::End::End(MemoryLink& link, End& other) : link_{link}, other_{other} {
    arriving_.reserve(packetsAtOnce);
}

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

// One that did not come from `spare` would have to grow when it is used again.
void MemoryLink::End::recycle(Packet packet) {
    if (packet.capacity() >= roomyBytes) link_.spares_.push_back(std::move(packet));
}

Packet MemoryLink::End::spare() {
    Packet packet;
    if (!link_.spares_.empty()) {
        packet = std::move(link_.spares_.back());
        link_.spares_.pop_back();
    }
    packet.reserve(roomyBytes);
    return packet;
}

}  // namespace oiw::net

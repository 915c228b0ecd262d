#include "net/memory_link.h"

namespace oiw::net {

void MemoryLink::End::send(Packet packet) {
    const LinkConditions& conditions = link_.conditions_;
    if (link_.random_.chance(conditions.lossPercent / 100)) return;
    const int64_t jitter = link_.random_.below(static_cast<uint32_t>(conditions.jitterMs) + 1);
    other_.arriving_.emplace(link_.nowMs_ + conditions.delayMs + jitter, std::move(packet));
}

std::optional<Packet> MemoryLink::End::receive() {
    if (arriving_.empty() || arriving_.begin()->first > link_.nowMs_) return std::nullopt;
    return std::move(arriving_.extract(arriving_.begin()).mapped());
}

}  // namespace oiw::net

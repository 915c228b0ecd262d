#include "server/online/gun_desk.h"

#include <algorithm>

#include "base/error.h"

namespace oiw::server {

void GunDesk::take(const net::GunOrder& order, size_t players) {
    constexpr size_t mostAwaited = 2 * net::maxLocalPlayers * mostOrdersOfPlayer;
    if (order.serial != serial_) return;
    for (const std::string& name : order.names) {
        if (armoury_.holds(name) || std::ranges::count(awaited_, name, &Awaited::name) != 0) continue;
        if (awaited_.size() == mostAwaited) base::fail("it asks for too many guns");
        const bool isOverLimit =
            ordered_ >= players * mostOrdersOfPlayer || armoury_.ordersOf(host_) >= mostOrdersOfHost;
        awaited_.push_back({name, isOverLimit});
        if (isOverLimit) continue;
        ++ordered_;
        armoury_.order(name, host_);
    }
}

std::optional<net::ServerTalk> GunDesk::next() {
    using Reason = net::GunRefusal::Reason;
    if (told_ < armoury_.guns().size()) return net::GunNews{serial_, armoury_.guns()[told_++]};
    while (!awaited_.empty() && !armoury_.isOrdered(awaited_.front().name)) {
        const Awaited first = std::move(awaited_.front());
        awaited_.erase(awaited_.begin());
        if (armoury_.holds(first.name)) continue;
        const Reason reason =
            first.isOverLimit ? Reason::NoRoom : armoury_.refusalOf(first.name).value_or(Reason::Lacking);
        return net::GunRefusal{serial_, first.name, reason};
    }
    return std::nullopt;
}

}  // namespace oiw::server

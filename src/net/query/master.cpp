#include "net/query/master.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"

namespace oiw::net {
namespace {

// One host may start a whole fleet at once.
ReplyLimits challengeLimits(const MasterOptions& options) {
    return {{2e3, 600.0 * std::max(options.mostOfHost, 16)}, {16e3, 32e3}, {512e3, 1024e3}};
}

// A full list is 7 bytes a server, and one host may have two at once.
ReplyLimits listLimits(const MasterOptions& options) {
    const double list = 8.0 * std::max(options.mostServers, 1024);
    return {{list / 8, 2 * list}, {8 * list, 16 * list}, {256e3, 512e3}};
}

}  // namespace

Master::Master(const MasterOptions& options, SendDatagram send)
    : options_{options},
      send_{std::move(send)},
      challenges_{challengeLimits(options)},
      lists_{listLimits(options)} {}

void Master::hear(const Datagram& datagram, double now) {
    const auto packet = readConnectionless(datagram.bytes);
    if (!packet || datagram.bytes.size() > maxRequestBytes || !datagram.from.isUnicast()) return;
    if (packet->verb == "heartbeat") hearHeartbeat(datagram, *packet, now);
    if (packet->verb == "inforesponse") hearInfo(datagram.from, readInfoResponse(*packet), now);
    if (packet->verb == "getservers") sendList(datagram, *packet, now);
}

void Master::hearHeartbeat(const Datagram& datagram, const Connectionless& packet, double now) {
    const std::vector<std::string_view> words = base::words(packet.arguments);
    if (words.empty()) return;
    if (words[0] == "flatline") {
        const auto found = servers_.find(datagram.from);
        if (found == servers_.end() || words.size() < 2 || words[1] != found->second.challenge) return;
        base::logInfo("{} has stopped", datagram.from.text());
        servers_.erase(found);
        return;
    }
    if (words[0] != "COD-4") return;
    const std::string challenge = writeConnectionless("getinfo " + proof_.wordFor(datagram.from, now),
                                                      std::min(datagram.bytes.size(), paddedQueryBytes));
    if (challenges_.spend(datagram.from, datagram.bytes.size(), challenge.size(), now))
        send_(datagram.from, challenge);
}

bool Master::hasRoomFor(Address server) const {
    const auto ofHost = std::distance(servers_.lower_bound({server.host, 0}),
                                      servers_.upper_bound({server.host, UINT16_MAX}));
    return std::ssize(servers_) < options_.mostServers && ofHost < options_.mostOfHost;
}

void Master::hearInfo(Address from, const InfoString& info, double now) {
    if (!proof_.holds(info.get("challenge"), from, now)) return;
    if (!servers_.contains(from)) {
        if (!hasRoomFor(from)) return;
        base::logInfo("{} is listed as '{}'", from.text(), info.get("hostname"));
    }
    const int clients = info.number("clients");
    servers_[from] = {now, std::string{info.get("challenge")}, info.number("protocol"), clients <= 0,
                      clients >= info.number("sv_maxclients")};
}

void Master::sendList(const Datagram& datagram, const Connectionless& packet, double now) {
    constexpr size_t bytesOfEmptyList = 28;
    constexpr size_t bytesOfServer = 7;
    const std::vector<std::string_view> words = base::words(packet.arguments);
    const std::optional<int> protocol = words.empty() ? std::nullopt : base::parseInt(words[0]);
    // Charged for all servers before any is looked at, so a refused request costs next to nothing.
    if (!protocol || !lists_.spend(datagram.from, datagram.bytes.size(),
                                   bytesOfEmptyList + bytesOfServer * servers_.size() * 33 / 32, now))
        return;
    const bool wantsEmpty = std::ranges::count(words, "empty") != 0;
    const bool wantsFull = std::ranges::count(words, "full") != 0;
    std::vector<Address> chosen;
    for (const auto& [address, entry] : servers_) {
        const bool isReachable = (datagram.from.isLoopback() || !address.isLoopback()) &&
                                 (datagram.from.isPrivate() || !address.isPrivate());
        if (isReachable && entry.protocol == *protocol && (wantsEmpty || !entry.empty) &&
            (wantsFull || !entry.full))
            chosen.push_back(address);
    }
    for (const std::string& page : writeServerPages(chosen)) send_(datagram.from, page);
}

void Master::expire(double now) {
    std::erase_if(servers_, [&](const auto& server) {
        const bool isSilent = now - server.second.heard > options_.expirySeconds;
        if (isSilent) base::logInfo("{} has gone silent", server.first.text());
        return isSilent;
    });
}

}  // namespace oiw::net

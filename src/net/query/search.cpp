#include "net/query/search.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace oiw::net {
namespace {

using SightingState = Sighting::State;

constexpr size_t searchTries = 2;

std::string queryOf(std::string_view verb, const std::string& challenge, size_t tries) {
    return writeConnectionless(fmt::format("{} {}{}", verb, challenge, tries), paddedQueryBytes);
}

// Nothing unless the answer repeats the challenge of a try.
std::optional<int> pingOf(std::string_view echo, const std::string& challenge, std::span<const double> sent,
                          double now) {
    for (size_t index = 0; index < sent.size(); ++index) {
        if (echo == challenge + std::to_string(index + 1))
            return static_cast<int>(std::clamp(std::round((now - sent[index]) * 1000), 1.0, 999.0));
    }
    return std::nullopt;
}

}  // namespace

void Search::clear() {
    stop();
    servers_.clear();
    serverErrands_.clear();
    masters_.clear();
    masterErrands_.clear();
    around_.clear();
}

void Search::stop() {
    for (std::vector<Sighting>* all : {&servers_, &masters_}) {
        for (Sighting& one : *all) {
            if (one.state == SightingState::Asked)
                one.state = one.pingMs > 0 ? SightingState::Answered : SightingState::Silent;
        }
    }
    for (Errand& errand : masterErrands_) errand.sent.clear();
    aroundTarget_.state = statusTarget_.state = SightingState::Silent;
    ++revision_;
}

void Search::list(const Endpoint& endpoint, std::optional<Address> address) {
    servers_.push_back({endpoint, address});
    serverErrands_.emplace_back();
    ++revision_;
}

void Search::askMasters(const std::vector<Endpoint>& masters) {
    clear();
    for (const Endpoint& master : masters) masters_.push_back({master});
    masterErrands_.resize(masters.size());
}

void Search::askAround(std::vector<Address> addresses) {
    clear();
    around_ = std::move(addresses);
    aroundErrand_ = {};
    aroundTarget_ = {.address = Address{}};
}

void Search::askEach(const std::vector<Endpoint>& servers) {
    clear();
    for (const Endpoint& server : servers) list(server, std::nullopt);
}

void Search::askAgain() {
    for (Sighting& server : servers_) server.state = SightingState::Asked;
    for (Errand& errand : serverErrands_) errand = {};
    ++revision_;
}

void Search::askStatus(size_t server) {
    if (servers_[server].pingMs == 0) return;
    statusErrand_ = {};
    statusTarget_ = {.address = servers_[server].address};
}

bool Search::isBusy() const {
    const auto isAsked = [](const Sighting& one) { return one.state == SightingState::Asked; };
    return isAsked(aroundTarget_) || isAsked(statusTarget_) || std::ranges::any_of(masters_, isAsked) ||
           std::ranges::any_of(servers_, isAsked);
}

bool Search::isDue(Errand& errand, Sighting& target, double now) {
    constexpr Allowance pace{queriesPerSecond, queriesPerSecond / 8};
    if (target.state != SightingState::Asked) return false;
    if (!errand.sent.empty() && now - errand.sent.back() < patienceSeconds) return false;
    if (!target.address) {
        if (!errand.lookup) errand.lookup.emplace(target.endpoint);
        if (!errand.lookup->done()) return false;
        if (const auto found = errand.lookup->address(); found && found->isUnicast()) target.address = found;
    }
    if (!target.address || errand.sent.size() == searchTries) {
        target = {target.endpoint, target.address, SightingState::Silent};
        ++revision_;
        return false;
    }
    if (!pace_.has(1, pace, now)) return false;
    pace_.take(1);
    errand.sent.push_back(now);
    return true;
}

void Search::callAround(double now) {
    if (!isDue(aroundErrand_, aroundTarget_, now)) return;
    for (const Address& address : around_)
        send_(address, queryOf("getinfo", aroundErrand_.challenge, aroundErrand_.sent.size()));
}

void Search::advance(double now) {
    callAround(now);
    if (isDue(statusErrand_, statusTarget_, now))
        send_(*statusTarget_.address,
              queryOf("getstatus", statusErrand_.challenge, statusErrand_.sent.size()));
    for (size_t index = 0; index < masters_.size(); ++index) {
        if (isDue(masterErrands_[index], masters_[index], now))
            send_(*masters_[index].address,
                  writeConnectionless(fmt::format("getservers {} full empty", queryProtocol)));
    }
    for (size_t index = 0; index < servers_.size(); ++index) {
        Errand& errand = serverErrands_[index];
        if (isDue(errand, servers_[index], now))
            send_(*servers_[index].address, queryOf("getinfo", errand.challenge, errand.sent.size()));
    }
}

// Pages may come out of order, so they are taken for a while after the last.
void Search::hearPage(Address from, const ServerPage& page, double now) {
    const auto master = std::ranges::find(masters_, std::optional{from}, &Sighting::address);
    if (master == masters_.end()) return;
    const Errand& errand = masterErrands_[master - masters_.begin()];
    if (errand.sent.empty() || now - errand.sent.back() > 3 * patienceSeconds) return;
    master->state = SightingState::Answered;
    ++revision_;
    for (const Address& address : page.servers) {
        if (servers_.size() == maxServers) return;
        // A master on the internet does not get to point into the player's own network.
        const bool isTooNear =
            (address.isLoopback() && !from.isLoopback()) || (address.isPrivate() && !from.isPrivate());
        if (!address.isUnicast() || isTooNear) continue;
        int ofHost = 0;
        for (const Sighting& other : servers_)
            ofHost += other.address == address ? maxOfHost : other.address->host == address.host ? 1 : 0;
        if (ofHost < maxOfHost) list({address.hostText(), address.port}, address);
    }
}

// A server on this machine answers twice: on loopback, and on the network. The second is the address to keep.
void Search::hearAround(Address from, InfoString info, int pingMs) {
    const auto isTwin = [&](const Sighting& other) {
        return other.address->port == from.port && other.address->isLoopback() != from.isLoopback() &&
               other.info.pairs() == info.pairs();
    };
    if (std::ranges::count(around_, from.port, &Address::port) == 0 || servers_.size() == maxServers ||
        std::ranges::count(servers_, std::optional{from}, &Sighting::address) != 0)
        return;
    auto place = std::ranges::find_if(servers_, isTwin);
    if (place != servers_.end() && from.isLoopback()) return;
    if (place == servers_.end()) {
        list({}, from);
        place = servers_.end() - 1;
    }
    *place = {{from.hostText(), from.port}, from, SightingState::Answered, std::move(info), pingMs};
    ++revision_;
}

void Search::hearInfo(Address from, InfoString info, double now) {
    const std::string echo{info.get("challenge")};
    info.set("challenge", "");
    if (aroundTarget_.state == SightingState::Asked) {
        if (const auto ping = pingOf(echo, aroundErrand_.challenge, aroundErrand_.sent, now))
            return hearAround(from, std::move(info), *ping);
    }
    for (size_t index = 0; index < servers_.size(); ++index) {
        Sighting& server = servers_[index];
        if (server.address != from || server.state != SightingState::Asked) continue;
        const auto ping = pingOf(echo, serverErrands_[index].challenge, serverErrands_[index].sent, now);
        if (!ping) continue;
        server = {server.endpoint, from, SightingState::Answered, info, *ping, server.status};
        ++revision_;
    }
}

void Search::hear(const Datagram& datagram, double now) {
    if (!datagram.from.isUnicast()) return;
    if (const auto page = readServerPage(datagram.bytes)) return hearPage(datagram.from, *page, now);
    const auto packet = readConnectionless(datagram.bytes);
    if (packet && packet->verb == "inforesponse") hearInfo(datagram.from, readInfoResponse(*packet), now);
    if (!packet || packet->verb != "statusresponse" || statusTarget_.address != datagram.from) return;
    ServerStatus status = readStatusResponse(*packet);
    if (!pingOf(status.settings.get("challenge"), statusErrand_.challenge, statusErrand_.sent, now)) return;
    status.settings.set("challenge", "");
    statusTarget_.state = SightingState::Answered;
    for (Sighting& server : servers_) {
        if (server.address == datagram.from) server.status = status;
    }
    ++revision_;
}

}  // namespace oiw::net

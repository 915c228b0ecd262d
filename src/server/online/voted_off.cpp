#include "server/online/voted_off.h"

namespace oiw::server {

void VotedOff::add(const net::Identity& identity, int64_t nowMs) {
    constexpr int64_t votedOffMs = 5 * 60 * 1000;
    std::erase_if(untilMs_, [&](const auto& entry) { return entry.second < nowMs; });
    untilMs_[identity] = nowMs + votedOffMs;
}

bool VotedOff::has(const net::Identity& identity, int64_t nowMs) const {
    const auto found = untilMs_.find(identity);
    return found != untilMs_.end() && nowMs < found->second;
}

void VotedOff::noteDeparture(const Peer& peer, int64_t nowMs) {
    constexpr int64_t longestVoteMs = 60000;
    std::erase_if(departures_, [&](const auto& entry) { return nowMs - entry.second.atMs > longestVoteMs; });
    departures_[peer.id] = {peer.identity, nowMs};
}

std::optional<net::Identity> VotedOff::departed(PeerId peer) const {
    const auto found = departures_.find(peer);
    return found != departures_.end() ? std::optional{found->second.identity} : std::nullopt;
}

}  // namespace oiw::server

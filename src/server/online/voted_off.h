// Who may not join for five minutes, after a vote to kick them.
#pragma once

#include <map>
#include <optional>

#include "server/online/host.h"

namespace oiw::server {

class VotedOff {
public:
    void add(const net::Identity& identity, int64_t nowMs);
    bool has(const net::Identity& identity, int64_t nowMs) const;

    // Whoever leaves is remembered for as long as a vote on them can last.
    void noteDeparture(const Peer& peer, int64_t nowMs);
    std::optional<net::Identity> departed(PeerId peer) const;

private:
    struct Departure {
        net::Identity identity;
        int64_t atMs = 0;
    };

    std::map<net::Identity, int64_t> untilMs_;
    std::map<PeerId, Departure> departures_;
};

}  // namespace oiw::server

// Decides when one player is owed a killcam, and sends its frames.
#pragma once

#include "net/messages.h"
#include "server/history.h"

namespace oiw::server {

class KillcamFeed {
public:
    explicit KillcamFeed(sim::Slot slot);

    // Once a tick, after `history` has taken `full`.
    void send(const sim::Snapshot& full, const History& history, const sim::Level& level, net::Link& link);

private:
    void choose(const sim::Snapshot& full, const History& history);
    void start(const sim::Event& kill, bool final, const sim::Snapshot& full, const History& history);

    sim::Slot slot_;
    bool running_ = false;
    net::ServerMessage outgoing_;
};

}  // namespace oiw::server

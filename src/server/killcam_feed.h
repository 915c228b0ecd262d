// Decides when one player is owed a killcam, and sends its frames.
#pragma once

#include "server/history.h"
#include "server/line.h"

namespace oiw::server {

class KillcamFeed {
public:
    explicit KillcamFeed(sim::Slot slot);

    // Once a tick, after `history` has taken `full`.
    void send(const sim::Snapshot& full, const History& history, Line& line);

private:
    void choose(const sim::Snapshot& full, const History& history);
    void start(const sim::Event& kill, bool final, const sim::Snapshot& full, const History& history);

    sim::Slot slot_;
    bool running_ = false;
    net::Killcam killcam_;
};

}  // namespace oiw::server

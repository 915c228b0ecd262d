// The last few seconds of a match, from which killcams are cut.
#pragma once

#include "net/killcam.h"

namespace oiw::server {

class History {
public:
    // Once a tick. Only the first call takes memory.
    void add(const sim::Snapshot& full);

    // The full snapshot of that tick without its names, and with the events since the frame before. Null for
    // a tick that is between two frames, or forgotten.
    const sim::Snapshot* frameAt(sim::Tick tick) const;

    // The kill that ended the match or the round in the newest tick, or null.
    const sim::Event* finalKill() const { return endedByKill_ ? &lastKill_ : nullptr; }

private:
    void keep(const sim::Snapshot& full);

    std::vector<sim::Snapshot> frames_;  // a ring
    sim::Snapshot nameless_;
    std::vector<sim::Event> events_;
    sim::Event lastKill_;  // of one player by another
    bool ended_ = false;
    bool endedByKill_ = false;
};

}  // namespace oiw::server

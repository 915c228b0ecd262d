// Snapshots of the past, some ticks apart, played as a smooth picture.
#pragma once

#include <map>

#include "sim/snapshot.h"

namespace oiw::client {

class Reel {
public:
    // In any order. A frame that is already there is ignored.
    void add(sim::Snapshot frame);
    void clear();
    bool empty() const { return frames_.empty(); }

    // The picture at that time, with the events since the last call. Time must not go back, as earlier frames
    // are dropped. Outside the frames the nearest stands still. The reel must not be empty.
    sim::Snapshot& show(double tick);

private:
    std::map<sim::Tick, sim::Snapshot> frames_;
    sim::Tick shownTick_ = sim::maxTick;
    sim::Snapshot shown_;
};

}  // namespace oiw::client

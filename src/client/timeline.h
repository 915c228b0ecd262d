// The recent snapshots, and a clock that runs a little behind the newest, so that other players can be shown
// between two that have arrived.
#pragma once

#include <deque>

#include "sim/snapshot.h"

namespace oiw::client {

// How snapshots come. The clock stays two ticks behind those of each tick, and behind a network's by as much
// as their unevenness needs.
enum class Pace : uint8_t { EachTick, Network };

class Timeline {
public:
    Timeline(const sim::Snapshot& first, Pace pace);

    // Returns false, and ignores it, if the snapshot is no newer than the newest. Its events are kept unless
    // they were seen before.
    bool add(sim::Snapshot snapshot);

    // Moves the clock on by a tick, and a little more or less to keep its distance from the newest snapshot.
    void tick();

    // The game time of the picture `fraction` of the way through the last tick.
    double shownTick(float fraction) const;

    // The newest snapshot, with everyone and everything where they were then.
    void blend(float fraction, sim::Snapshot& shown) const;

    // Replaces `due` by the events whose time has come. Local players' own do not wait for the clock.
    void takeEvents(float fraction, std::vector<sim::Event>& due);

    const sim::Snapshot& newest() const { return snapshots_.back(); }
    // How far the newest is ahead of the clock. Below 0, the picture waits for one.
    double marginTicks() const { return static_cast<double>(newest().tick) - clock_; }
    int64_t lastEvent() const { return lastEvent_; }

private:
    struct Span {
        const sim::Snapshot& before;
        const sim::Snapshot& after;
        float share;
    };

    double bufferTicks() const;
    Span spanAt(float fraction) const;

    std::deque<sim::Snapshot> snapshots_;  // never empty
    std::vector<sim::Event> waiting_;
    int64_t lastEvent_ = 0;
    Pace pace_;
    double unevenness_ = 0.5;  // in ticks: the margin's mean distance from the buffer
    double clock_;
    double previousClock_;
};

}  // namespace oiw::client

// The recent snapshots, and a clock that runs a little behind the newest, so that other players can be shown
// between two that have arrived.
#pragma once

#include <deque>

#include "sim/snapshot.h"

namespace oiw::client {

// How far the clock stays behind. This many snapshots in a row can be late or lost without a stutter.
inline constexpr int bufferTicks = 2;

class Timeline {
public:
    explicit Timeline(const sim::Snapshot& first);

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
    int64_t lastEvent() const { return lastEvent_; }

private:
    struct Span {
        const sim::Snapshot& before;
        const sim::Snapshot& after;
        float share;
    };

    Span spanAt(float fraction) const;

    std::deque<sim::Snapshot> snapshots_;  // never empty
    std::vector<sim::Event> waiting_;
    int64_t lastEvent_ = 0;
    double clock_;
    double previousClock_;
};

}  // namespace oiw::client

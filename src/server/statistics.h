// What a report says about a run, gathered from each tick's input and snapshot.
#pragma once

#include "base/durations.h"
#include "sim/snapshot.h"
#include "sim/tick_input.h"

namespace oiw::server {

struct Travel {
    double distance = 0;  // over the ground; being spawned or moved does not count
    int64_t stuckMs = 0;  // in spells of at least half a second of trying to move without getting anywhere
};

class Statistics {
public:
    void observe(const sim::TickInput& input, const sim::Snapshot& full, double tickMicroseconds);

    const Travel& travel(sim::Slot slot) const { return tracks_[slot].travel; }
    int64_t kills() const { return kills_; }
    int64_t count(sim::Notice notice) const { return notices_[static_cast<size_t>(notice)]; }
    int64_t calls(sim::Streak streak) const { return calls_[static_cast<size_t>(streak)]; }
    const base::Durations& tickMicroseconds() const { return tickMicroseconds_; }

private:
    struct Track {
        Travel travel;
        std::optional<uint8_t> epoch;
        Vec3 origin{0};
        Vec3 anchor{0};  // where the player last got somewhere
        int strugglingMs = 0;
        bool trying = false;
    };

    static void follow(Track& track, const sim::PlayerState& state);

    std::array<Track, sim::maxPlayers> tracks_;
    int64_t kills_ = 0;
    std::array<int64_t, static_cast<size_t>(sim::Notice::Disarmed) + 1> notices_{};
    std::array<int64_t, 4> calls_{};
    base::Durations tickMicroseconds_;
};

// What a client has seen of a match.
struct Observed {
    sim::Snapshot last;
    Statistics statistics;
    int64_t ticks = 0;  // for which it was there
};

}  // namespace oiw::server

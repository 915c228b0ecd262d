// A kill shown again. The server sends its frames at the pace at which they were played, from the moment of
// the kill, and the client shows them later. So a late packet is still in time.
#pragma once

#include "sim/snapshot.h"

namespace oiw::net {

inline constexpr sim::Tick ticksPerKillcamFrame = 5;

// The pause in which a final killcam plays.
inline bool isDecided(const sim::MatchState& match) {
    return match.ended() || match.roundOver();
}

struct Killcam {
    sim::Event kill;
    std::string killer;  // the names, since either may have left
    std::string victim;
    bool final = false;  // it ended the match or the round
    int leadTicks = 0;   // before the kill

    sim::Tick firstTick() const { return kill.tick - leadTicks; }
    sim::Tick lastTick() const { return kill.tick + sim::killcamTailMs / sim::tickMs; }
    // How long after it happened each moment is shown.
    sim::Tick lagTicks() const { return leadTicks + sim::killcamDelayMs / sim::tickMs; }
};

struct KillcamFrame {
    sim::Slot viewer = 0;  // which of the client's players it is for
    Killcam killcam;
    // As the killer knew it, so their own view is the only one. Its players have no names.
    sim::Snapshot snapshot;
};

}  // namespace oiw::net

// What a moving player can bump into: the level, and other players.
#pragma once

#include <span>

#include "collision/space.h"
#include "sim/user_cmd.h"

namespace oiw::sim {

struct Obstacle {
    Vec3 origin{0};
    Stance stance = Stance::Stand;
    bool enemy = false;
};

struct Surroundings {
    collision::Space level;
    std::span<const Obstacle> others;

    // A player who already overlaps another is not stopped by them, so the two can part.
    collision::Trace trace(Vec3 start, Vec3 end, Stance stance) const;
    bool fits(Vec3 origin, Stance stance) const { return !trace(origin, origin, stance).startSolid; }
};

// Whether a trace ended on something that a player can stand on. Other players' heads do not count.
bool isWalkable(const collision::Trace& trace);

}  // namespace oiw::sim

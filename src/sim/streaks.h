// Kill streaks: earning and calling them, the UAV and the airstrike. Part of `step`.
#pragma once

#include "sim/flow.h"

namespace oiw::sim {

inline constexpr int uavMs = 30000;
inline constexpr int sweepMs = 4000;

// After a kill. A new reward takes the place of one that is still held.
void countKill(World& world, Slot killer, Events& events);

// An airstrike falls on `mark`.
void callStreak(World& world, Slot slot, Vec2 mark, Events& events);

// One tick of all that has been called.
void advanceSupport(World& world, Events& events);

// One tick of a jet or a cluster bomb.
void advanceStrikeThing(World& world, LiveThing& thing, Events& events);

}  // namespace oiw::sim

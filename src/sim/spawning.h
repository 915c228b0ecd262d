// When and where a player comes to life. Part of `step`.
#pragma once

#include "sim/world.h"

namespace oiw::sim {

// After how long dead a player may ask to respawn, and is respawned unasked.
struct RespawnTimes {
    int earliestMs = 0;
    int forcedMs = 0;
};

// Nothing while the rules keep them dead.
std::optional<RespawnTimes> respawnTimes(const World& world, Slot slot);

// Does nothing while the match has no spawn point at all.
void spawn(World& world, Slot slot);

}  // namespace oiw::sim

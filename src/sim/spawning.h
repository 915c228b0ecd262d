// Bringing a player to life at a safe place. Part of `step`.
#pragma once

#include "sim/world.h"

namespace oiw::sim {

// Does nothing while the match has no spawn point at all.
void spawn(World& world, Slot slot);

}  // namespace oiw::sim

// How a missile is steered to what its launcher had locked on. Part of `step`.
#pragma once

#include "sim/world.h"

namespace oiw::sim {

// One that is fired without a whole lock flies straight.
void startHoming(LiveThing& missile, const assets::Weapon& weapon, const Lock& lock);

// Changes its velocity by one tick.
void steerMissile(const World& world, LiveThing& missile);

}  // namespace oiw::sim

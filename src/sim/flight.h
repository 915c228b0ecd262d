// How things fly, bounce, stick and come to rest. Part of `step`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

// A missile that gravity does not pull.
bool isRocket(const assets::Weapon& weapon);

// Moves a thing by one tick, and returns whether it hit something that sets it off. One that leaves the map
// is removed.
bool fly(World& world, LiveThing& thing, Events& events);

}  // namespace oiw::sim

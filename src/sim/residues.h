// What some grenades leave behind: burning fuel, gas that dazes, or a flare that dazzles. Part of `step`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

// How far from it a player is touched.
float reachOf(assets::Residue residue);

// One tick of a thing of that kind, which ends when its time is up.
void advanceResidue(World& world, LiveThing& residue, Events& events);

}  // namespace oiw::sim

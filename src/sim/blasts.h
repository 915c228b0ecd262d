// What a missile does when it goes off: a blast, a flash, a stun or smoke. Part of `step`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

// The missile is used up, or becomes its cloud.
void explode(World& world, LiveThing& missile, Events& events);

}  // namespace oiw::sim

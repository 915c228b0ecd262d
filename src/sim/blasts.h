// What a missile does when it goes off: a blast, a flash, a stun or smoke. Part of `step`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

// The missile is used up, or becomes its cloud or its residue.
void explode(World& world, LiveThing& missile, Events& events);

// A blast that is nobody's, such as a mine's or the bomb's. It spares no side.
void blastEveryone(World& world, Vec3 place, const assets::Explosion& figures, Events& events);

// A script's blast, which shows nothing. `source` and `attacker` may be none.
void blastFrom(World& world, EntityId source, Slot attacker, Vec3 centre, const assets::Explosion& figures,
               uint32_t facts, Events& events);

}  // namespace oiw::sim

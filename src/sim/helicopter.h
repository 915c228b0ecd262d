// The helicopter of a seven-kill streak: its flight along the map's paths, its guns and its armour. Part of
// `step`.
#pragma once

#include "sim/flow.h"

namespace oiw::sim {

// The level must have paths, and the sky must be free.
void callHelicopter(World& world, Slot owner);

void advanceHelicopter(World& world, Events& events);

// The one in the air, if it is hostile to `attacker`, or else null.
const Helicopter* hostileHelicopter(const World& world, Slot attacker);

// How far a ray goes before it hits one that is hostile to `attacker`.
std::optional<float> hitHelicopter(const World& world, Slot attacker, Vec3 start, Vec3 direction);

void damageHelicopter(World& world, Slot attacker, float damage, bool byBullet, Vec3 where, Events& events);

}  // namespace oiw::sim

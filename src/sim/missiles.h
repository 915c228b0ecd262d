// Grenades, rockets, C4 and claymores, from leaving the hand to going off. Part of `step`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

void launchMissile(World& world, Slot owner, const Shot& shot, Events& events);

// Lets a live grenade fall from a player. `fuseMs` is 0 for a whole fuse.
LiveThing& dropMissile(World& world, Slot owner, WeaponId weapon, int fuseMs);

// Moves every thing on by a tick.
void advanceThings(World& world, Events& events);

// Sets off a player's C4.
void detonateCharges(World& world, Slot owner);

// C4 and claymores wait for something, and can be destroyed meanwhile.
bool isPlanted(const Thing& thing, const Level& level);

// Sets off one that an enemy or its owner has damaged. Whoever did gets the credit. `how` holds `fact`s.
void setOff(World& world, LiveThing& thing, Slot by, uint32_t how, Events& events);
void shootPlanted(World& world, Slot shooter, Vec3 from, Vec3 to, bool pierced, Events& events);

// What a player has planted goes when they respawn, and all that is theirs when they leave or change sides.
void removePlanted(World& world, Slot owner);
void removeMissiles(World& world, Slot owner);

}  // namespace oiw::sim

// What a player can take or use where they stand: dropped guns, mounted ones and live grenades. Part of
// `step`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

struct Usable {
    UseKind kind = UseKind::None;
    size_t index = 0;  // into World::things, or Level::turrets
    WeaponId weapon = 0;
};

// The bomb before all else, and then a live grenade.
Usable findUsable(const World& world, Slot slot);

// Acts on the buttons that this command newly presses. Call it before running the command.
void useSurroundings(World& world, Slot slot, const UserCmd& command, Events& events);

// Players take ammunition for their own guns from those that they walk over.
void gatherAmmunition(World& world, Events& events);

// A copy of the player's last gun falls to the ground, unless it is empty.
void dropGun(World& world, Slot slot);

}  // namespace oiw::sim

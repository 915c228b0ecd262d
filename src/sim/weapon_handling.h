// A gun in a player's hands: aiming, spread, recoil, firing and reloading, by its asset's figures.
#pragma once

#include "assets/weapon.h"
#include "sim/player_state.h"

namespace oiw::sim {

WeaponState freshWeapon(uint16_t index, const assets::Weapon& weapon);

// Advances the weapon by one tick, and returns whether it fired. `turned` is how many degrees the view
// moved in this tick.
bool handleWeapon(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon, float turned);

// The consequences of a shot for the next one. They apply after the bullet has left.
void recoil(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon);

// The half angle of the cone that a bullet would leave in.
float spreadDegrees(const PlayerState& state, const assets::Weapon& weapon);

int phaseLengthMs(WeaponPhase phase, const assets::Weapon& weapon);

}  // namespace oiw::sim

// How a player moves: stances, sprinting, friction, acceleration and jumps, with CoD4's figures.
#pragma once

#include "assets/weapon.h"
#include "sim/player_state.h"
#include "sim/surroundings.h"

namespace oiw::sim {

inline constexpr float runSpeed = 190;

// How long a full sprint lasts with this weapon.
int sprintTimeMs(const assets::Weapon& weapon);

// Moves the player by one tick, and returns the damage that a landing did.
int movePlayer(PlayerState& state, const UserCmd& command, const assets::Weapon& weapon,
               const Surroundings& around);

}  // namespace oiw::sim

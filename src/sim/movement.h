// How a player moves: sprinting, friction, acceleration, jumps and falls, with CoD4's figures.
#pragma once

#include "assets/weapon.h"
#include "sim/player_state.h"
#include "sim/tuning.h"

namespace oiw::sim {

struct Turn;

inline constexpr int jumpIntervalMs = 500;

// How long a full sprint lasts for this player with this weapon.
int sprintTimeMs(const PlayerState& state, const assets::Weapon& weapon, const Tuning& tuning);

// Moves the player by one tick.
void movePlayer(Turn& turn);

}  // namespace oiw::sim

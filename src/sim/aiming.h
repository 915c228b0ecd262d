// Where a gun points and how true it is: the sights, spread, recoil, sway, breath and Bodycam's tuck.
#pragma once

#include "assets/weapon.h"
#include "sim/player_state.h"
#include "sim/tuning.h"

namespace oiw::sim {

struct Turn;

// `turned` is how many degrees the view moved in this tick.
void updateAiming(Turn& turn, float turned);

// Whether the sights are up or on their way.
bool wantsSights(const Turn& turn);

// The consequences of a shot for the next one. They apply after the bullet has left.
void recoil(Turn& turn);

// The half angle of the cone that a bullet would leave in.
float spreadDegrees(const PlayerState& state, const assets::Weapon& weapon, const Tuning& tuning);

// How long this player can hold their breath.
int breathTimeMs(const PlayerState& state, const Tuning& tuning);

}  // namespace oiw::sim

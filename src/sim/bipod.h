// A gun's bipod. Aiming deploys it while lying, or at a ledge of the right height. The gun then fires as the
// turret that its file names for that stance, and turns only within that one's arcs.
#pragma once

#include "sim/player_state.h"

namespace oiw::sim {

struct Level;
struct Turn;

// The turret that the gun is now, or noWeapon unless it is deployed.
WeaponId mountOf(const PlayerState& state, const Level& level);

// Offers it, deploys it or packs it up. It comes before the player moves.
void workBipod(Turn& turn);

}  // namespace oiw::sim

// How a player holds themselves: stance, lean, and how far they can look.
#pragma once

#include "collision/space.h"
#include "sim/player_state.h"

namespace oiw::sim {

struct Level;
struct Turn;

void changeStance(Turn& turn);
void updateLean(Turn& turn);

// Whether legs that lie behind `origin` would be clear of walls. They may rest on a slope or a step.
bool hasRoomToLie(const collision::Space& world, Vec3 origin, float yaw);

// The pitch at which a body lies on the ground there, with its legs behind `origin`.
float groundPitch(const collision::Space& world, Vec3 origin, float yaw);

// The view nearest to `wanted` that the player can have within that time. Lying, ladders, mantles and
// mounted guns bound it, and a stun slows it.
Angles confineView(const PlayerState& state, const Level& level, Angles wanted, int withinMs);

// From 1 while a stun is at its worst, to 0.
float stunStrength(const PlayerState& state);

}  // namespace oiw::sim

// Choosing, changing and evening out sides. Part of `step`.
#pragma once

#include "sim/flow.h"

namespace oiw::sim {

// Without the player in that slot.
Team smallerTeam(const World& world, Slot apartFrom);

// The player dies, and nobody scores for it.
void changeSide(World& world, Slot slot, Allegiance side);

// While one side has two more than the other, moves its dead across: bots, or people if it has none.
void balanceTeams(World& world, Events& events);

// Nothing that a player did on one side may score for them on the other, or for whoever gets their slot.
void disown(World& world, Slot slot);

}  // namespace oiw::sim

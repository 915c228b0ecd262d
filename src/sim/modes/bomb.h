// The bomb of Search and Destroy and of Sabotage: carrying, planting, defusing and its fuse.
#pragma once

#include "sim/flow.h"

namespace oiw::sim {

struct BombTimes {
    int plantMs = 0;
    int defuseMs = 0;
    int fuseMs = 0;
};

BombTimes bombTimesOf(const MatchState& match);

// Lays it where the map keeps it.
void resetBomb(World& world);

// One tick. A defusal that is done in the fuse's last tick counts.
void advanceBomb(World& world, Events& events);

// Where its carrier stands or, if nobody could get it there, back at its start.
void dropBomb(World& world);

// Plant or Defuse, if holding the use button would do that.
UseKind bombWorkFor(const World& world, Slot slot);

// Whoever is planting or defusing takes up their gun again.
void stopWork(World& world);

}  // namespace oiw::sim

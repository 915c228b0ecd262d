// What happens to moving entities between the orders that scripts give them, and how snapshots learn of it.
#pragma once

#include "sim/scripts/host.h"

namespace oiw::sim {

// Each tick, before the stage's time goes on to `nextMs`. As in CoD4, a mover waits for a player whom it
// would crush. Grenades and guns that lie on one go along.
void steerMovers(ScriptHost& host, StageMs nextMs);

// Each tick: what is linked to a player follows them.
void followWearers(ScriptHost& host);

// Each frame: tells scripts of the moves that have ended.
void finishMoves(ScriptHost& host);

// Brings the world's staging and shifts up to date. A change counts from `fromMs` on.
void publish(World& world, StageMs fromMs);

}  // namespace oiw::sim

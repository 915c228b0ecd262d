// Damage, Last Stand and death. Part of `step`.
#pragma once

#include "sim/flow.h"
#include "sim/run_command.h"

namespace oiw::sim {

// False for a friend, unless friendly fire is on.
bool canHurt(const World& world, Slot attacker, Slot victim);

// Applies a blow of `damage` before perks, and adds what came of it to `events`.
void hurt(World& world, Event blow, float damage, Events& events);

// Whatever their health and perks.
void slay(World& world, Slot slot, DamageCause cause, Events& events);

// Heals the living, and lets the downed bleed.
void advanceHealth(World& world, Slot slot, Events& events);

// Takes a living player out of play, without a death to their name.
void retire(World& world, Slot slot);

// A body as a player who looked at it at that time saw it. It is not alive if it has died or respawned since.
Body rewoundBody(const World& world, const Player& player, int64_t viewTimeMs);

Impact impactOf(const collision::Trace& trace);

}  // namespace oiw::sim

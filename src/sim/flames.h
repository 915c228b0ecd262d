// Flamethrowers, and players who are on fire. Part of `step`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

// One lick. It hurts everyone in its cone whom no wall shelters, and sets them alight.
void throwFlame(World& world, Slot shooter, const Shot& shot, int64_t viewTimeMs, Events& events);

// Unless `kindler` cannot hurt them. One who burns already burns on.
void setAlight(World& world, Slot slot, Slot kindler, WeaponId weapon);

void sufferBurn(World& world, Slot slot, Events& events);

}  // namespace oiw::sim

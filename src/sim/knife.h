// The knife. Part of `step`. As with bullets, targets are taken from `viewTimeMs`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

void stab(World& world, Slot slot, int64_t viewTimeMs, Events& events);

}  // namespace oiw::sim

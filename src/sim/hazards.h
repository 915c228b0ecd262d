// A map's minefields. Part of `step`.
#pragma once

#include "sim/flow.h"

namespace oiw::sim {

void sufferHazards(World& world, Slot slot, Events& events);

bool isInHazard(const Level& level, Vec3 feet);

}  // namespace oiw::sim

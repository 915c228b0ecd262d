// How a launcher finds, holds and loses its lock. Part of `step`.
#pragma once

#include "sim/world.h"

namespace oiw::sim {

// The server alone decides, since a client sees the helicopter late. Afterwards only those who hold such a
// launcher have a lock.
void advanceLocks(World& world);

}  // namespace oiw::sim

// Points where a standing player has ground underfoot.
#pragma once

#include <optional>

#include "nav/tile.h"

namespace oiw::nav {

// Where a player comes to rest who is put at `point`, or just above it, and falls by at most `depth`.
// Nothing if they do not fit, or find no floor.
std::optional<Vec3> findFooting(const collision::World& world, Vec3 point, float depth);

// Points on a map's largest floors, for want of spawn points.
std::vector<Vec3> guessSeeds(const collision::World& world);

}  // namespace oiw::nav

// Finding passages, by trying a player's hull against the collision. The figures are those of the default
// movement, less a margin for the slowest class.
#pragma once

#include <vector>

#include "collision/world.h"
#include "nav/passage.h"

namespace oiw::nav {

// A point on the mesh's outline.
struct Rim {
    Vec3 point{0};
    Vec2 outward{0};
};

// The mantle, hop, drop and leap that start there, as far as there are any.
std::vector<Passage> probeRim(const collision::World& world, const Rim& rim);

// Both ways along each of a map's ladders.
std::vector<Passage> findLadders(const collision::World& world);

}  // namespace oiw::nav

// Spawn points for maps that have too few.
#pragma once

#include <vector>

#include "nav/mesh.h"

namespace oiw::nav {

struct Spawn {
    Vec3 origin{0};
    float yaw = 0;
};

// Up to `count` points on the mesh, far from each other and from `existing`, where a standing player fits
// and faces open ground. A cramped map gets fewer. The same mesh always gives the same points.
std::vector<Spawn> placeSpawns(const Mesh& mesh, const collision::World& world,
                               std::span<const Vec3> existing, size_t count);

}  // namespace oiw::nav

// The leaves of a map's bushes and trees. They are models, which nothing collides with, and they hide a
// player.
#pragma once

#include <span>
#include <vector>

#include "collision/world.h"

namespace oiw::assets {
struct StaticModel;
}

namespace oiw::bots {

// For Level::thickets: a box within the leaves of each model that has enough of them.
std::vector<Bounds> findThickets(std::span<const assets::StaticModel> models, const assets::Library& library);

// Those boxes as foliage, to trace against.
collision::World foliageOf(std::span<const Bounds> thickets);

}  // namespace oiw::bots

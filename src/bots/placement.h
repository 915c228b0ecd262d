// Objectives and starts for a map that was not made for the mode, fair by the length of the way to them.
#pragma once

#include "nav/mesh.h"
#include "sim/level.h"

namespace oiw::bots {

bool needsLayout(const sim::Level& level);

// It keeps whatever the level has. Nothing for a map with too little floor. The same mesh always gives the
// same layout.
std::optional<sim::Layout> placeLayout(const sim::Level& level, const nav::Mesh& mesh);

}  // namespace oiw::bots

// Solids as columns of voxels. Brushes are filled, so nothing inside one counts as a floor.
#pragma once

#include "nav/tile.h"

class rcContext;
struct rcHeightfield;

namespace oiw::nav {

void voxelise(rcContext& context, rcHeightfield& field, const TileFrame& frame,
              const collision::Solids& solids, const collision::Geometry& geometry);

// About how many steps `voxelise` would take.
double voxelCost(const TileFrame& frame, const collision::Solids& solids);

}  // namespace oiw::nav

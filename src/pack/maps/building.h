// Buildings and walls, from a footprint and a few letters for each storey.
#pragma once

#include "pack/maps/site.h"

namespace oiw::pack {

void layBuilding(Fields& fields, const Site& site);
void layWall(Fields& fields, const Site& site);

}  // namespace oiw::pack

// Smoke at the camera covers the view many times over, and a small GPU's raster units would read and write
// each pixel for every layer. So sprites that cover much of a view go to a kernel instead, which takes the
// view in tiles, keeps each pixel in a register, and blends the same sprites in the same order.
#pragma once

#include "render/draw_list.h"

namespace oiw::render {

// Splits the shot's blended draws into its steps.
void planBlending(Shot& shot, DrawList& list);

}  // namespace oiw::render

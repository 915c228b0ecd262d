// Smoke at the camera covers the view many times over, and a small GPU's raster units would read and write
// each pixel for every layer. So sprites that cover much of a view go to a kernel instead, which takes the
// view in tiles, keeps each pixel in a register, and blends the same sprites in the same order.
#pragma once

#include "render/draw_list.h"

namespace oiw::render {

// Splits a run of blended draws into steps.
Blending planBlending(const DrawRun& run, DrawList& list);

}  // namespace oiw::render

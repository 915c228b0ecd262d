// The choice of the point lights that a camera has.
#pragma once

#include "render/draw_list.h"
#include "render/frame.h"

namespace oiw::render {

// Gives `data` those that matter most of the ones in sight, and at most `limit`.
void choosePointLights(std::span<const PointLight> lights, const Viewpoint& viewpoint, uint32_t limit,
                       ViewData& data);

}  // namespace oiw::render

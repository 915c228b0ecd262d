// A cloud's billows fade near the camera, so from inside they would hide too little.
#pragma once

#include "render/frame.h"
#include "sim/things.h"

namespace oiw::scene {

// Thickens the view's fog by how deep its camera is in smoke.
void veilWithSmoke(std::span<const sim::Thing> things, render::View& view);

}  // namespace oiw::scene

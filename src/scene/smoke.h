// A smoke grenade's cloud. Its shape depends only on its age, so all players see the same one.
#pragma once

#include "render/frame.h"
#include "sim/things.h"

namespace oiw::scene {

void drawSmoke(const sim::Thing& cloud, render::MaterialHandle billow, render::View& view);

}  // namespace oiw::scene

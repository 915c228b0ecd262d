// The sun of a preview, whose camera looks along x.
#pragma once

#include "assets/gfx_world.h"

namespace oiw::render {

inline assets::Sun studioSun() {
    return {.direction = glm::normalize(Vec3{-0.55F, 0.5F, 0.7F}), .colour = {0.6F, 0.57F, 0.5F}};
}

}  // namespace oiw::render

#pragma once

#include "render/frame.h"

namespace oiw::scene {

// How many times as far as usual small things can be made out, through sights or a scope.
inline float magnificationOf(const render::View& view) {
    constexpr float usualVerticalFov = 50;
    const float narrowest = view.scope ? view.scope->camera.verticalFov : view.camera.verticalFov;
    return glm::max(usualVerticalFov / glm::max(narrowest, 1.0F), 1.0F);
}

}  // namespace oiw::scene

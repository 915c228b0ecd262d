#include "scene/smoke_veil.h"

namespace oiw::scene {

void veilWithSmoke(std::span<const sim::Thing> things, render::View& view) {
    constexpr float rimInches = 50;
    constexpr float thickestHalfway = 45;
    constexpr Vec3 grey{0.6F};
    float depth = 0;
    for (const sim::Thing& cloud : things) {
        if (cloud.kind == sim::ThingKind::Smoke)
            depth =
                glm::max(depth, smokeRadius(cloud) - glm::distance(smokeCentre(cloud), view.camera.origin));
    }
    const float share = glm::smoothstep(0.0F, rimInches, depth);
    if (share < 1e-4F) return;
    const assets::Fog air = view.fog.value_or(assets::Fog{});
    const float thin = air.halfway > 0 ? 1 / air.halfway : 0;
    const float thick = share * share / thickestHalfway;
    // The map's own fog says how light its air is.
    const Vec3 smoke = air.halfway > 0 ? glm::mix(grey, air.colour, 0.5F) : grey;
    view.fog = {air.start * (1 - share), 1 / (thin + thick),
                glm::mix(air.colour, smoke, thick / (thin + thick))};
}

}  // namespace oiw::scene

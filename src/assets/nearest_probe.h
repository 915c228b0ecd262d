// Which reflection probe serves a place, where a map's file does not say.
#pragma once

#include <algorithm>

#include "assets/gfx_world.h"

namespace oiw::assets {

// Never the placeholder, unless there is no other.
inline uint8_t nearestProbe(const GfxWorld& world, Vec3 point) {
    const auto& probes = world.reflectionProbes;
    if (probes.size() < 2) return 0;
    const auto distance = [&](const ReflectionProbe& probe) { return glm::distance(probe.origin, point); };
    return static_cast<uint8_t>(std::ranges::min_element(probes.begin() + 1, probes.end(), {}, distance) -
                                probes.begin());
}

}  // namespace oiw::assets

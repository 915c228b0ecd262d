#include "sim/things.h"

#include <algorithm>

#include "sim/capsule.h"

namespace oiw::sim {

float smokeRadius(const Thing& cloud) {
    constexpr float fullRadius = 190;
    constexpr float swellingMs = 2500;
    constexpr float thinningMs = 3000;
    const auto ageMs = static_cast<float>(cloud.ageMs);
    return fullRadius * std::clamp(std::min(ageMs / swellingMs, (smokeMs - ageMs) / thinningMs), 0.0F, 1.0F);
}

Vec3 smokeCentre(const Thing& cloud) {
    return cloud.origin + Vec3{0, 0, smokeRadius(cloud) / 3};
}

bool smokeHides(std::span<const Thing> things, Vec3 from, Vec3 to) {
    constexpr float armsLength = 80;
    if (glm::distance(from, to) < armsLength) return false;
    return std::ranges::any_of(things, [&](const Thing& thing) {
        if (thing.kind != ThingKind::Smoke) return false;
        const Vec3 centre = smokeCentre(thing);
        return glm::distance(centre, nearestOnAxis({from, to}, centre)) < smokeRadius(thing);
    });
}

}  // namespace oiw::sim

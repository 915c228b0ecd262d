// Capsules, and rays against them.
#pragma once

#include <optional>

#include "base/math.h"

namespace oiw::sim {

struct Capsule {
    Vec3 a{0};
    Vec3 b{0};
    float radius = 0;
};

// How far a ray goes along the unit vector `direction` before it enters. 0 from inside.
std::optional<float> enterCapsule(const Capsule& capsule, Vec3 start, Vec3 direction);

Vec3 nearestOnAxis(const Capsule& capsule, Vec3 point);

}  // namespace oiw::sim

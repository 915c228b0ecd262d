#include "anim/placement.h"

namespace oiw::anim {

Quat rotationAbout(Vec3 unitAxis, float degrees) {
    const Vec3 scaled = unitAxis * sinDegrees(degrees / 2);
    return {scaled.x, scaled.y, scaled.z, cosDegrees(degrees / 2)};
}

Quat rotationOf(Angles angles) {
    return multiply(rotationAbout({0, 0, 1}, angles.yaw),
                    multiply(rotationAbout({0, 1, 0}, angles.pitch), rotationAbout({1, 0, 0}, angles.roll)));
}

Quat rotationOf(const Axes& unitAxes) {
    // Each of the four results is the quaternion times one of its own components. The one with the
    // largest such component is the most precise.
    const auto& [x, y, z] = unitAxes;
    if (x.x + y.y + z.z > 0) return normalized({y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z});
    if (x.x >= y.y && x.x >= z.z) return normalized({1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y});
    if (y.y >= z.z) return normalized({x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z});
    return normalized({z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x});
}

}  // namespace oiw::anim

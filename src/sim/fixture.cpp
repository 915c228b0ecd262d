#include "sim/fixture.h"

#include <algorithm>
#include <cmath>

namespace oiw::sim {
namespace {

// The speed rises evenly, holds, and falls evenly.
double easedShare(const Course& course, double ms) {
    const double length = course.lengthMs;
    const double in = course.easeInMs;
    const double out = course.easeOutMs;
    const double topSpeed = 1 / std::max(length - (in + out) / 2, 1.0);
    if (ms < in) return topSpeed * ms * ms / (2 * in);
    if (ms <= length - out) return topSpeed * (ms - in / 2);
    return 1 - topSpeed * (length - ms) * (length - ms) / (2 * out);
}

}  // namespace

Vec3 Course::at(StageMs timeMs) const {
    constexpr float gravity = 800;
    if (kind == Kind::Still) return from;
    const StageMs ms = std::clamp<StageMs>(timeMs - startMs, 0, lengthMs);
    Vec3 value = to;
    if (kind == Kind::Thrown) {
        const float seconds = static_cast<float>(ms) / 1000;
        value = from + to * seconds - Vec3{0, 0, gravity * seconds * seconds / 2};
    } else if (kind == Kind::Shaken) {
        const int periodMs = std::max(easeInMs, 1);
        const float turn = static_cast<float>(ms % periodMs) / static_cast<float>(periodMs);
        value = ms == lengthMs ? from : from + to * sinDegrees(360 * turn);
    } else if (ms < lengthMs) {
        const glm::dvec3 start{from};
        value = Vec3{start + (glm::dvec3{to} - start) * easedShare(*this, static_cast<double>(ms))};
    }
    return glm::clamp(value, -farthest, farthest);
}

Transform Fixture::placementAt(StageMs timeMs) const {
    const Vec3 degrees = angles.at(timeMs);
    return {degrees == Vec3{0} ? Axes{} : toAxes(anglesOf(degrees)), origin.at(timeMs)};
}

Angles anglesOf(Vec3 degrees) {
    return {std::fmod(degrees.x, 360.0F), std::fmod(degrees.y, 360.0F), std::fmod(degrees.z, 360.0F)};
}

Angles anglesOf(const Axes& axes) {
    Angles angles = toAngles(axes.forward);
    const Axes level = toAxes(angles);
    angles.roll = atan2Degrees(glm::dot(axes.left, level.up), glm::dot(axes.left, level.left));
    return {wrapDegrees(angles.pitch), wrapDegrees(angles.yaw), wrapDegrees(angles.roll)};
}

}  // namespace oiw::sim

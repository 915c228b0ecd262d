// Quaternion arithmetic, and Placement: a rotation and a position, which is what a bone's pose is.
#pragma once

#include <cmath>

#include "base/math.h"

namespace oiw::anim {

// `inner` first, then `outer`.
inline Quat multiply(Quat outer, Quat inner) {
    return {outer.w * inner.x + outer.x * inner.w + outer.y * inner.z - outer.z * inner.y,
            outer.w * inner.y - outer.x * inner.z + outer.y * inner.w + outer.z * inner.x,
            outer.w * inner.z + outer.x * inner.y - outer.y * inner.x + outer.z * inner.w,
            outer.w * inner.w - outer.x * inner.x - outer.y * inner.y - outer.z * inner.z};
}

inline Quat inverse(Quat rotation) {
    return {-rotation.x, -rotation.y, -rotation.z, rotation.w};
}

inline Vec3 rotate(Quat rotation, Vec3 vector) {
    const Vec3 axis{rotation.x, rotation.y, rotation.z};
    const Vec3 twice = 2.0F * glm::cross(axis, vector);
    return vector + rotation.w * twice + glm::cross(axis, twice);
}

inline Vec4 asVector(Quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

// A sum of quaternions as a rotation. One that has no length is no rotation.
inline Quat normalized(Vec4 sum) {
    const float squaredLength = glm::dot(sum, sum);
    if (!(squaredLength > 1e-20F)) return {};
    const Vec4 unit = sum * (1 / std::sqrt(squaredLength));
    return {unit.x, unit.y, unit.z, unit.w};
}

// q and -q are the same rotation. This picks the one from which `reference` is the short way round.
inline Vec4 nearestTo(Vec4 reference, Vec4 rotation) {
    return glm::dot(reference, rotation) < 0 ? -rotation : rotation;
}

// The short way round. The speed is not quite even, which cannot be seen between keys.
inline Quat interpolate(Quat from, Quat to, float fraction) {
    const Vec4 start = asVector(from);
    return normalized(start + (nearestTo(start, asVector(to)) - start) * fraction);
}

inline Vec3 interpolate(Vec3 from, Vec3 to, float fraction) {
    return from + (to - from) * fraction;
}

inline Axes axesOf(Quat q) {
    return {{1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.z * q.w), 2 * (q.x * q.z - q.y * q.w)},
            {2 * (q.x * q.y - q.z * q.w), 1 - 2 * (q.x * q.x + q.z * q.z), 2 * (q.y * q.z + q.x * q.w)},
            {2 * (q.x * q.z + q.y * q.w), 2 * (q.y * q.z - q.x * q.w), 1 - 2 * (q.x * q.x + q.y * q.y)}};
}

Quat rotationAbout(Vec3 unitAxis, float degrees);
Quat rotationOf(Angles angles);
Quat rotationOf(const Axes& unitAxes);

struct Placement {
    Quat rotation;
    Vec3 origin{0};

    Vec3 apply(Vec3 point) const { return rotate(rotation, point) + origin; }
    Transform transform() const { return {axesOf(rotation), origin}; }
    Placement inverse() const {
        const Quat back = anim::inverse(rotation);
        return {back, -rotate(back, origin)};
    }
};

// `inner` first, then `outer`.
inline Placement operator*(const Placement& outer, const Placement& inner) {
    return {multiply(outer.rotation, inner.rotation), outer.apply(inner.origin)};
}

}  // namespace oiw::anim

// Vectors, boxes and angles. Units are inches and degrees; z is up.
#pragma once

#include <array>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace oiw {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;

// Empty until something is added.
struct Bounds {
    Vec3 mins{std::numeric_limits<float>::max()};
    Vec3 maxs{-std::numeric_limits<float>::max()};

    bool empty() const { return mins.x > maxs.x || mins.y > maxs.y || mins.z > maxs.z; }
    Vec3 centre() const { return (mins + maxs) * 0.5F; }
    Vec3 size() const { return maxs - mins; }
    Bounds movedBy(Vec3 offset) const { return {mins + offset, maxs + offset}; }

    void add(Vec3 point) { add(Bounds{point, point}); }
    void add(const Bounds& other) {
        mins = glm::min(mins, other.mins);
        maxs = glm::max(maxs, other.maxs);
    }

    bool overlaps(const Bounds& other) const {
        return mins.x <= other.maxs.x && maxs.x >= other.mins.x && mins.y <= other.maxs.y &&
               maxs.y >= other.mins.y && mins.z <= other.maxs.z && maxs.z >= other.mins.z;
    }
};

// As in map entities: positive pitch looks down, positive yaw turns left from +x.
struct Angles {
    float pitch = 0;
    float yaw = 0;
    float roll = 0;

    bool operator==(const Angles&) const = default;
};

// Where an object's own x, y and z point.
struct Axes {
    Vec3 forward{1, 0, 0};
    Vec3 left{0, 1, 0};
    Vec3 up{0, 0, 1};

    Vec3 toWorld(Vec3 local) const { return forward * local.x + left * local.y + up * local.z; }
    Vec3 toLocal(Vec3 world) const {
        return {glm::dot(world, forward), glm::dot(world, left), glm::dot(world, up)};
    }
};

// A placement: a 3x4 matrix. The axes may carry a scale.
struct Transform {
    Axes axes;
    Vec3 origin{0};

    Vec3 apply(Vec3 point) const { return axes.toWorld(point) + origin; }

    // Only for axes of length one.
    Transform inverse() const {
        return {{axes.toLocal({1, 0, 0}), axes.toLocal({0, 1, 0}), axes.toLocal({0, 0, 1})},
                -axes.toLocal(origin)};
    }
};

// `inner` first, then `outer`.
inline Transform operator*(const Transform& outer, const Transform& inner) {
    const Axes& axes = outer.axes;
    return {{axes.toWorld(inner.axes.forward), axes.toWorld(inner.axes.left), axes.toWorld(inner.axes.up)},
            outer.apply(inner.origin)};
}

// A unit quaternion.
struct Quat {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;
};

// These use only + - * / and exact operations, so they give the same bits with every compiler and C
// library. The simulation must use them instead of <cmath>'s trigonometry.
float sinDegrees(float angle);
float cosDegrees(float angle);
float atan2Degrees(float y, float x);

// Into [-180, 180).
float wrapDegrees(float angle);

Axes toAxes(Angles angles);
Angles toAngles(Vec3 direction);

// Zero for a vector too short to have a direction.
inline Vec3 normalizeOrZero(Vec3 vector) {
    const float length = glm::length(vector);
    return length > 1e-12F ? vector / length : Vec3{0};
}

bool isFinite(Vec3 vector);

}  // namespace oiw

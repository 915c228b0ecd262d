// What a camera can see: a pyramid with no far end or, for the sun, a prism with no ends.
#pragma once

#include <array>

#include "base/math.h"

namespace oiw::render {

// The tangents of half the horizontal and half the vertical field of view, in a picture of `size` pixels.
inline Vec2 halfTangents(float verticalFov, Vec2 size) {
    const float half = glm::clamp(verticalFov, 0.1F, 179.0F) / 2;
    const float vertical = sinDegrees(half) / cosDegrees(half);
    return {vertical * size.x / glm::max(size.y, 1.0F), vertical};
}

class Frustum {
public:
    Frustum(Vec3 origin, const Axes& axes, Vec2 tangents)
        : origin_{origin},
          normals_{glm::normalize(axes.forward * tangents.x + axes.left),
                   glm::normalize(axes.forward * tangents.x - axes.left),
                   glm::normalize(axes.forward * tangents.y + axes.up),
                   glm::normalize(axes.forward * tangents.y - axes.up)} {}

    // Along `axes.forward`. `halfSize` is to the left and up.
    static Frustum prism(Vec3 middle, const Axes& axes, Vec2 halfSize) {
        Frustum frustum{middle, axes, Vec2{0}};
        frustum.offsets_ = {halfSize.x, halfSize.x, halfSize.y, halfSize.y};
        return frustum;
    }

    // The same frustum in the coordinates of an object at `placement`, which must have no scale.
    Frustum seenFrom(const Transform& placement) const {
        Frustum local = *this;
        local.origin_ = placement.axes.toLocal(origin_ - placement.origin);
        for (Vec3& normal : local.normals_) normal = placement.axes.toLocal(normal);
        return local;
    }

    // These may say yes to something just beyond a corner, but never no to something visible.
    bool mayShow(const Bounds& box) const {
        const Vec3 centre = box.centre() - origin_;
        const Vec3 half = box.size() * 0.5F;
        return leastOf([&](Vec3 normal) {
                   return glm::dot(normal, centre) + glm::dot(glm::abs(normal), half);
               }) >= 0;
    }
    bool mayShow(Vec3 centre, float radius) const {
        return leastOf([&](Vec3 normal) { return glm::dot(normal, centre - origin_); }) >= -radius;
    }

    // Of a sphere anywhere on its way along `sweep`.
    bool mayShow(Vec3 centre, float radius, Vec3 sweep) const {
        return leastOf([&](Vec3 normal) {
                   return glm::dot(normal, centre - origin_) + glm::max(glm::dot(normal, sweep), 0.0F);
               }) >= -radius;
    }
    bool holds(Vec3 centre, float radius) const { return mayShow(centre, -radius); }

    // To the nearest point of `box`.
    float distanceTo(const Bounds& box) const {
        return glm::distance(origin_, glm::clamp(origin_, box.mins, box.maxs));
    }

private:
    template <typename Measure>
    float leastOf(Measure measure) const {
        return glm::min(glm::min(measure(normals_[0]) + offsets_[0], measure(normals_[1]) + offsets_[1]),
                        glm::min(measure(normals_[2]) + offsets_[2], measure(normals_[3]) + offsets_[3]));
    }

    Vec3 origin_;
    std::array<Vec3, 4> normals_;     // of the sides, pointing inwards
    std::array<float, 4> offsets_{};  // how far each lies outside the origin
};

}  // namespace oiw::render

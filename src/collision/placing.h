// Moving solids from a shape's own coordinates to the world's.
#pragma once

#include "collision/geometry.h"

namespace oiw::collision {

// The upright box around a turned one.
Bounds placeBox(const Bounds& box, const Transform& placement);

// Without its sides, and with a new, upright box.
Brush placeBrush(const Brush& brush, const Transform& placement);

Triangle placeTriangle(Triangle triangle, const Transform& placement);

// Calls `visit` with each side of the placed brush while it returns true. The faces of a turned brush's own
// box are among them.
bool forEachPlacedSide(const Brush& brush, std::span<const Side> sides, const Transform& placement,
                       auto visit) {
    const auto place = [&](Side side) {
        side.normal = placement.axes.toWorld(side.normal);
        side.distance += glm::dot(glm::dvec3{side.normal}, glm::dvec3{placement.origin});
        return visit(side);
    };
    const Axes upright;
    const Axes& axes = placement.axes;
    const bool turned = axes.forward != upright.forward || axes.left != upright.left || axes.up != upright.up;
    for (int face = 0; face < 6 && turned; ++face) {
        const int end = face / 3;
        const int axis = face % 3;
        Side side{.surfaceFlags = brush.boxFlags[end][axis],
                  .distance = end == 0 ? -brush.bounds.mins[axis] : brush.bounds.maxs[axis]};
        side.normal[axis] = end == 0 ? -1.0F : 1.0F;
        if (!place(side)) return false;
    }
    for (const Side& side : sides) {
        if (!place(side)) return false;
    }
    return true;
}

}  // namespace oiw::collision

#include "collision/placing.h"

namespace oiw::collision {

Bounds placeBox(const Bounds& box, const Transform& placement) {
    Bounds placed;
    for (const float x : {box.mins.x, box.maxs.x}) {
        for (const float y : {box.mins.y, box.maxs.y}) {
            for (const float z : {box.mins.z, box.maxs.z}) placed.add(placement.apply({x, y, z}));
        }
    }
    return placed;
}

// Each new face gets the surface of the old one that looks most nearly the same way.
Brush placeBrush(const Brush& brush, const Transform& placement) {
    Brush placed{.bounds = placeBox(brush.bounds, placement), .contents = brush.contents};
    for (int axis = 0; axis < 3; ++axis) {
        const Axes& axes = placement.axes;
        const Vec3 direction{axes.forward[axis], axes.left[axis], axes.up[axis]};
        const Vec3 size = glm::abs(direction);
        int nearest = size.y > size.x ? 1 : 0;
        if (size.z > size[nearest]) nearest = 2;
        const int end = direction[nearest] < 0 ? 0 : 1;
        placed.boxFlags[1][axis] = brush.boxFlags[end][nearest];
        placed.boxFlags[0][axis] = brush.boxFlags[1 - end][nearest];
    }
    return placed;
}

Triangle placeTriangle(Triangle triangle, const Transform& placement) {
    for (Vec3& corner : triangle.corners) corner = placement.apply(corner);
    const glm::dvec3 normal = triangle.normal;
    const Axes& axes = placement.axes;
    triangle.normal = glm::dvec3{axes.forward} * normal.x + glm::dvec3{axes.left} * normal.y +
                      glm::dvec3{axes.up} * normal.z;
    return triangle;
}

}  // namespace oiw::collision

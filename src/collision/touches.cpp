// Triggers are tested in their own coordinates.
#include "collision/sweep.h"
#include "collision/world.h"

namespace oiw::collision {

bool Piece::touches(Vec3 origin, Hull hull) const {
    const Axes& axes = placement.axes;
    const float halfAxis = std::max(hull.height / 2 - hull.radius, 0.0F);
    const Vec3 centre = axes.toLocal(origin - placement.origin + Vec3{0, 0, hull.radius + halfAxis});
    const Vec3 toTop = axes.toLocal({0, 0, halfAxis});
    const Vec3 halfSize = glm::abs(toTop) + hull.radius;
    const Bounds box{centre - halfSize, centre + halfSize};

    const auto reaches = [&](const Side& side) {
        return glm::dot(centre, side.normal) <=
               side.distance + hull.radius + std::abs(glm::dot(toTop, side.normal));
    };
    const Geometry& all = shape->geometry();
    return std::ranges::any_of(all.brushes, [&](const Brush& brush) {
        return brush.bounds.overlaps(box) && std::ranges::all_of(all.sidesOf(brush), reaches);
    });
}

}  // namespace oiw::collision

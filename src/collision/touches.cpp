// Triggers are tested in their own coordinates, straight from the clip map, so they need no preparation.
#include "collision/sweep.h"
#include "collision/world.h"

namespace oiw::collision {

bool touches(const assets::ClipMap& map, const PlacedModel& placed, Vec3 origin, Hull hull) {
    if (placed.model >= map.models.size()) return false;
    const Axes& axes = placed.placement.axes;
    const float halfAxis = std::max(hull.height / 2 - hull.radius, 0.0F);
    const Vec3 centre = axes.toLocal(origin - placed.placement.origin + Vec3{0, 0, hull.radius + halfAxis});
    const Vec3 toTop = axes.toLocal({0, 0, halfAxis});
    const Vec3 halfSize = glm::abs(toTop) + hull.radius;
    const Bounds box{centre - halfSize, centre + halfSize};

    const auto reaches = [&](const assets::BrushSide& side) {
        return glm::dot(centre, side.normal) <=
               side.distance + hull.radius + std::abs(glm::dot(toTop, side.normal));
    };
    const std::vector<uint32_t>& brushes = map.models[placed.model].brushes;
    return std::any_of(brushes.begin(), brushes.end(), [&](uint32_t index) {
        const assets::Brush& brush = map.brushes[index];
        const auto sides = std::span{map.sides}.subspan(brush.firstSide, brush.sideCount);
        return brush.bounds.overlaps(box) && std::all_of(sides.begin(), sides.end(), reaches);
    });
}

}  // namespace oiw::collision

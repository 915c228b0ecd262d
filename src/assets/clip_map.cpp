#include "assets/clip_map.h"

#include "assets/map_checks.h"

namespace oiw::assets {
namespace {

constexpr uint32_t maxBrushSides = 1024;

void validateBrush(const MapChecks& check, const ClipMap& map, const Brush& brush) {
    check.position("a brush", brush.bounds.mins);
    check.position("a brush", brush.bounds.maxs);
    check.limit("sides on one brush", brush.sideCount, maxBrushSides);
    check.range("brush side", brush.firstSide, brush.sideCount, map.sides.size());
    for (const auto& corner : brush.boxMaterials) {
        for (const uint32_t material : corner)
            check.index("collision material", material, map.materials.size());
    }
}

void validateClipModel(const MapChecks& check, const ClipMap& map, const ClipModel& model) {
    check.bounds("a collision model", model.bounds);
    for (const uint32_t brush : model.brushes) check.index("brush", brush, map.brushes.size());
    for (const ClipTriangle& triangle : model.triangles) {
        check.index("collision material", triangle.material, map.materials.size());
        for (const uint32_t vertex : triangle.vertices)
            check.index("collision vertex", vertex, map.vertices.size());
    }
}

}  // namespace

void validate(const ClipMap& map) {
    const MapChecks check{map.name};
    if (map.models.empty()) base::fail("{}: has no world to collide with", map.name);
    for (const BrushSide& side : map.sides) {
        check.position("a brush side's normal", side.normal);
        check.finite("a brush side's distance", Vec3{side.distance});
        check.index("collision material", side.material, map.materials.size());
    }
    for (const Brush& brush : map.brushes) validateBrush(check, map, brush);
    for (const Vec3 vertex : map.vertices) check.position("a collision vertex", vertex);
    for (const ClipModel& model : map.models) validateClipModel(check, map, model);
    for (const SolidModel& solid : map.solidModels) check.finite("a solid model's origin", solid.origin);
    for (const Clutter& clutter : map.clutter) {
        check.finite("a loose thing's origin", clutter.origin);
        check.index("brush model", clutter.brushModel, map.models.size());
    }
}

}  // namespace oiw::assets

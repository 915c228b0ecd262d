#include "collision/geometry.h"

#include <cmath>

#include "base/error.h"

namespace oiw::collision {
namespace {

Vec3 axisNormal(int end, int axis) {
    Vec3 normal{0};
    normal[axis] = end == 0 ? -1.0F : 1.0F;
    return normal;
}

bool isTurned(const Axes& axes) {
    const Axes upright;
    return axes.forward != upright.forward || axes.left != upright.left || axes.up != upright.up;
}

Side placeSide(Side side, const Transform& placement) {
    side.normal = placement.axes.toWorld(side.normal);
    side.distance += glm::dot(glm::dvec3{side.normal}, glm::dvec3{placement.origin});
    return side;
}

Bounds placeBox(const Bounds& box, const Transform& placement) {
    Bounds placed;
    for (const float x : {box.mins.x, box.maxs.x}) {
        for (const float y : {box.mins.y, box.maxs.y}) {
            for (const float z : {box.mins.z, box.maxs.z}) placed.add(placement.apply({x, y, z}));
        }
    }
    return placed;
}

// The surface of the box's face that looks most nearly along `direction`.
uint32_t boxFlagsToward(const assets::ClipMap& map, const assets::Brush& brush, Vec3 direction) {
    const Vec3 size = glm::abs(direction);
    int axis = size.y > size.x ? 1 : 0;
    if (size.z > size[axis]) axis = 2;
    return map.materials[brush.boxMaterials[direction[axis] < 0 ? 0 : 1][axis]].surfaceFlags;
}

// The faces of a turned brush's own box become sides, and it gets a new, upright box around them.
void addBrush(Geometry& out, const assets::ClipMap& map, const assets::Brush& source,
              const Transform& placement) {
    if (source.bounds.empty()) return;
    Brush brush{.bounds = placeBox(source.bounds, placement),
                .contents = source.contents,
                .firstSide = static_cast<uint32_t>(out.sides.size())};
    if (!isFinite(brush.bounds.mins) || !isFinite(brush.bounds.maxs) || brush.bounds.empty()) return;

    for (int end = 0; end < 2; ++end) {
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 normal = axisNormal(end, axis);
            brush.boxFlags[end][axis] = boxFlagsToward(map, source, placement.axes.toLocal(normal));
            if (!isTurned(placement.axes)) continue;
            const float distance = end == 0 ? -source.bounds.mins[axis] : source.bounds.maxs[axis];
            out.sides.push_back(
                placeSide({normal, boxFlagsToward(map, source, normal), distance}, placement));
        }
    }
    for (const assets::BrushSide& side : std::span{map.sides}.subspan(source.firstSide, source.sideCount)) {
        out.sides.push_back(
            placeSide({side.normal, map.materials[side.material].surfaceFlags, side.distance}, placement));
    }
    brush.sideCount = static_cast<uint32_t>(out.sides.size()) - brush.firstSide;
    out.brushes.push_back(brush);
}

void addTriangle(Geometry& out, const assets::ClipMap& map, const assets::ClipTriangle& source,
                 const Transform& placement) {
    const assets::MapMaterial& material = map.materials[source.material];
    Triangle triangle{.contents = material.contents, .surfaceFlags = material.surfaceFlags};
    for (size_t i = 0; i < 3; ++i) {
        triangle.corners[i] = placement.apply(map.vertices[source.vertices[i]]);
        if (!isFinite(triangle.corners[i])) return;
    }
    const glm::dvec3 first{triangle.corners[0]};
    const glm::dvec3 across =
        glm::cross(glm::dvec3{triangle.corners[2]} - first, glm::dvec3{triangle.corners[1]} - first);
    const double twiceArea = std::sqrt(glm::dot(across, across));
    if (twiceArea < 1e-9) return;
    triangle.normal = across / twiceArea;
    out.triangles.push_back(triangle);
}

}  // namespace

Bounds Triangle::bounds() const {
    Bounds box;
    for (const Vec3& corner : corners) box.add(corner);
    return box;
}

void Geometry::add(const assets::ClipMap& map, const PlacedModel& placed) {
    if (placed.model >= map.models.size()) {
        base::fail("{}: there is no brush model {}", map.name, placed.model);
    }
    const auto checkSize = [&] {
        if (sides.size() + brushes.size() + triangles.size() > sizeLimit) {
            base::fail("{}: more than {} brushes, sides and collision triangles", map.name, sizeLimit);
        }
    };
    const assets::ClipModel& model = map.models[placed.model];
    for (const uint32_t brush : model.brushes) {
        addBrush(*this, map, map.brushes[brush], placed.placement);
        checkSize();
    }
    for (const assets::ClipTriangle& triangle : model.triangles) {
        addTriangle(*this, map, triangle, placed.placement);
        checkSize();
    }
}

}  // namespace oiw::collision

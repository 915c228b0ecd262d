#include "collision/geometry.h"

#include <cmath>
#include <optional>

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

// The point whose dot products with three vectors are given.
glm::dvec3 solvePoint(const std::array<glm::dvec3, 3>& rows, glm::dvec3 products) {
    const glm::dvec3 first = glm::cross(rows[1], rows[2]);
    return (first * products.x + glm::cross(rows[2], rows[0]) * products.y +
            glm::cross(rows[0], rows[1]) * products.z) /
           glm::dot(rows[0], first);
}

std::optional<Triangle> placeHitTriangle(const assets::HitTriangle& source,
                                         const assets::SolidModel& placed) {
    constexpr double largest = 1e6;
    // Each of its three planes, in the world's axes.
    const Axes& inverse = placed.inverseAxes;
    const std::array<glm::dvec3, 3> rows{inverse.toLocal(Vec3{source.plane}), inverse.toLocal(Vec3{source.s}),
                                         inverse.toLocal(Vec3{source.t})};
    const glm::dvec3 products{source.plane.w, source.s.w, source.t.w};
    Triangle triangle{.normal = glm::normalize(rows[0])};
    const std::array<glm::dvec3, 3> steps{{{0, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    for (size_t i = 0; i < 3; ++i) {
        const glm::dvec3 corner = solvePoint(rows, products + steps[i]) + glm::dvec3{placed.origin};
        if (!(glm::length(corner) < largest)) return std::nullopt;
        triangle.corners[i] = Vec3{corner};
    }
    auto& [a, b, c] = triangle.corners;
    const double facing = glm::dot(glm::cross(glm::dvec3{c - a}, glm::dvec3{b - a}), triangle.normal);
    if (!(std::abs(facing) > 1e-6)) return std::nullopt;
    if (facing < 0) std::swap(b, c);
    return triangle;
}

}  // namespace

void Geometry::add(const assets::SolidModel& placed, std::span<const assets::HitSurface> surfaces) {
    for (const assets::HitSurface& surface : surfaces) {
        if ((surface.contents & assets::contents::blocksBullets) == 0) continue;
        for (const assets::HitTriangle& source : surface.triangles) {
            if (sides.size() + brushes.size() + triangles.size() >= sizeLimit) return;
            auto triangle = placeHitTriangle(source, placed);
            if (!triangle) continue;
            triangle->contents = assets::contents::shotClip | assets::contents::missileClip;
            triangle->surfaceFlags = surface.surfaceFlags;
            triangles.push_back(*triangle);
        }
    }
}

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

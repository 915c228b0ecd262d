#include "collision/geometry.h"

#include <cmath>
#include <optional>

#include "base/error.h"
#include "collision/placing.h"

namespace oiw::collision {
namespace {

void addBrush(Geometry& out, const assets::ClipMap& map, const assets::Brush& source) {
    if (source.bounds.empty() || !isFinite(source.bounds.mins) || !isFinite(source.bounds.maxs)) return;
    Brush brush{.bounds = source.bounds,
                .contents = source.contents,
                .firstSide = static_cast<uint32_t>(out.sides.size()),
                .sideCount = source.sideCount};
    for (int end = 0; end < 2; ++end) {
        for (int axis = 0; axis < 3; ++axis)
            brush.boxFlags[end][axis] = map.materials[source.boxMaterials[end][axis]].surfaceFlags;
    }
    for (const assets::BrushSide& side : std::span{map.sides}.subspan(source.firstSide, source.sideCount))
        out.sides.push_back({side.normal, map.materials[side.material].surfaceFlags, side.distance});
    out.brushes.push_back(brush);
}

void addTriangle(Geometry& out, const assets::ClipMap& map, const assets::ClipTriangle& source) {
    const assets::MapMaterial& material = map.materials[source.material];
    Triangle triangle{.contents = material.contents, .surfaceFlags = material.surfaceFlags};
    for (size_t i = 0; i < 3; ++i) {
        triangle.corners[i] = map.vertices[source.vertices[i]];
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

void Geometry::checkSize(std::string_view mapName) const {
    if (sides.size() + brushes.size() + triangles.size() > sizeLimit)
        base::fail("{}: more than {} brushes, sides and collision triangles", mapName, sizeLimit);
}

void Geometry::add(const assets::ClipMap& map, size_t brushModel) {
    if (brushModel >= map.models.size()) base::fail("{}: there is no brush model {}", map.name, brushModel);
    const assets::ClipModel& model = map.models[brushModel];
    for (const uint32_t brush : model.brushes) {
        addBrush(*this, map, map.brushes[brush]);
        checkSize(map.name);
    }
    for (const assets::ClipTriangle& triangle : model.triangles) addTriangle(*this, map, triangle);
    checkSize(map.name);
}

void Geometry::add(const Piece& piece, std::string_view mapName) {
    if (!isFinite(piece.bounds.mins) || !isFinite(piece.bounds.maxs)) return;
    const Geometry& shape = piece.shape->geometry();
    for (const Brush& source : shape.brushes) {
        Brush& brush = brushes.emplace_back(placeBrush(source, piece.placement));
        brush.owner = piece.owner;
        brush.firstSide = static_cast<uint32_t>(sides.size());
        forEachPlacedSide(source, shape.sidesOf(source), piece.placement, [&](const Side& side) {
            sides.push_back(side);
            return true;
        });
        brush.sideCount = static_cast<uint32_t>(sides.size()) - brush.firstSide;
    }
    for (const Triangle& source : shape.triangles)
        triangles.emplace_back(placeTriangle(source, piece.placement)).owner = piece.owner;
    checkSize(mapName);
}

}  // namespace oiw::collision

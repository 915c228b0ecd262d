#include "scene/fx/marks.h"

#include <algorithm>

#include "render/frustum.h"
#include "scene/magnification.h"

namespace oiw::scene {
namespace {

constexpr size_t trianglesNearMark = 1024;
constexpr size_t verticesInMark = 1536;
constexpr float broadMarkRadius = 20;

// A triangle gains at most one corner from each of a box's six sides.
struct Outline {
    std::array<Vec3, 9> corners{};
    size_t count = 0;

    // Keeps the part where `side` times that coordinate is at most one.
    Outline clipped(int axis, float side) const {
        Outline kept;
        const auto add = [&](Vec3 corner) {
            if (kept.count < kept.corners.size()) kept.corners[kept.count++] = corner;
        };
        for (size_t index = 0; index < count; ++index) {
            const Vec3 from = corners[index];
            const Vec3 to = corners[(index + 1) % count];
            const float inFrom = 1 - from[axis] * side;
            const float inTo = 1 - to[axis] * side;
            if (inFrom >= 0) add(from);
            if (inFrom * inTo < 0) add(glm::mix(from, to, inFrom / (inFrom - inTo)));
        }
        return kept;
    }
};

}  // namespace

Marks::Marks(const assets::Library& library, const assets::GfxWorld& world) : surfaces_{library, world} {
    near_.reserve(trianglesNearMark);
    cut_.reserve(verticesInMark);
    for (Kind& kind : kinds_) {
        kind.marks.reserve(maxMarks);
        kind.vertices.resize(maxVertices);
    }
    shown_.reserve(maxMarks * kinds_.size());
}

void Marks::cut(const Decal& decal, const std::array<Vec3, 3>& triangle) {
    const Transform& placement = decal.placement;
    const Vec3 normal = normalizeOrZero(glm::cross(triangle[2] - triangle[0], triangle[1] - triangle[0]));
    // The picture would be drawn out into streaks on a surface that is nearly edge-on.
    const float facing = glm::smoothstep(0.2F, 0.5F, glm::dot(normal, placement.axes.forward));
    if (!(facing > 0)) return;

    Outline outline{.count = 3};
    for (size_t corner = 0; corner < 3; ++corner)
        outline.corners[corner] = placement.axes.toLocal(triangle[corner] - placement.origin) / decal.radius;
    for (int axis = 0; axis < 3; ++axis) outline = outline.clipped(axis, 1).clipped(axis, -1);

    for (size_t last = 2; last < outline.count && cut_.size() + 3 <= verticesInMark; ++last) {
        for (const Vec3 local : {outline.corners[0], outline.corners[last - 1], outline.corners[last]}) {
            const float depth = 1 - glm::smoothstep(0.5F, 1.0F, std::abs(local.x));
            cut_.push_back(
                {placement.apply(local * decal.radius),
                 glm::mix(decal.cell.first, decal.cell.second, Vec2{local.y, -local.z} / 2.0F + 0.5F),
                 decal.colour * Vec4{1, 1, 1, facing * depth}});
        }
    }
}

void Marks::keep(const Decal& decal, render::MaterialHandle material) {
    auto& [marks, vertices] = kinds_[decal.radius < broadMarkRadius ? 1 : 0];
    const auto count = static_cast<uint32_t>(cut_.size());
    uint32_t first = marks.empty() ? 0 : marks.back().firstVertex + marks.back().vertexCount;
    if (first + count > maxVertices) first = 0;
    std::erase_if(marks, [&](const Mark& mark) {
        return mark.firstVertex < first + count && first < mark.firstVertex + mark.vertexCount;
    });
    if (marks.size() == maxMarks) marks.erase(marks.begin());
    std::ranges::copy(cut_, vertices.begin() + first);
    marks.push_back({decal.placement.origin, decal.radius, material, first, count});
}

void Marks::add(const Decal& decal) {
    constexpr float smallest = 0.1F;
    constexpr float largest = 1024;
    constexpr float toCorner = 1.74F;
    if (decal.radius < smallest || decal.radius > largest) return;
    near_.clear();
    surfaces_.gather(decal.placement.origin, decal.radius * toCorner, near_);
    for (const bool ofModel : {false, true}) {
        cut_.clear();
        for (const MarkableSurfaces::Triangle& triangle : near_) {
            if (triangle.ofModel == ofModel) cut(decal, triangle.corners);
        }
        if (!cut_.empty()) keep(decal, ofModel ? decal.onModels : decal.onWorld);
    }
}

void Marks::draw(render::View& view) {
    constexpr float farthestInRadii = 600;
    const render::Camera& camera = view.camera;
    const render::Frustum frustum{camera.origin, camera.axes,
                                  render::halfTangents(camera.verticalFov, view.viewport.size())};
    const float magnified = magnificationOf(view);

    // Within each kind, one material is one draw.
    shown_.clear();
    for (size_t kind = 0; kind < kinds_.size(); ++kind) {
        const std::vector<Mark>& marks = kinds_[kind].marks;
        for (size_t index = 0; index < marks.size(); ++index) {
            const Mark& mark = marks[index];
            if (frustum.mayShow(mark.centre, 2 * mark.radius) &&
                glm::distance(mark.centre, camera.origin) < mark.radius * farthestInRadii * magnified)
                shown_.push_back(uint64_t{kind} << 48 | uint64_t{static_cast<uint32_t>(mark.material)} << 16 |
                                 index);
        }
    }
    std::ranges::sort(shown_);
    const size_t firstShape = view.shapes.size();
    for (const uint64_t key : shown_) {
        const Kind& kind = kinds_[key >> 48];
        const Mark& mark = kind.marks[key & 0xFFFF];
        if (view.shapes.size() == firstShape || view.shapes.back().material != mark.material)
            view.shapes.push_back({mark.material, static_cast<uint32_t>(view.shapeVertices.size())});
        view.shapes.back().vertexCount += mark.vertexCount;
        const auto first = kind.vertices.begin() + mark.firstVertex;
        view.shapeVertices.insert(view.shapeVertices.end(), first, first + mark.vertexCount);
    }
}

}  // namespace oiw::scene

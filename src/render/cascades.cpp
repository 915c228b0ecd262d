#include "render/cascades.h"

#include <cmath>

namespace oiw::render {
namespace {

// shaders/shadows.glsl has the same figures, and reads no further from the camera than tiles always reach.
constexpr float firstWidth = 1024;
constexpr float widthGrowth = 3;
constexpr int tilesAcross = 16;

// Aircraft fly this far outside the map.
constexpr double depthMargin = 8192;

int wrappedTile(int tile) {
    return tile & (tilesAcross - 1);
}

}  // namespace

Cascades::Cascades(Vec3 towardsSun, const Bounds& casters, uint32_t size)
    : axes_{axesOf(towardsSun)}, size_{size} {
    const Bounds bounds = casters.empty() ? Bounds{Vec3{0}, Vec3{0}} : casters;
    const double half = glm::dot(glm::abs(axes_.forward), bounds.size()) / 2 + depthMargin;
    deepest_ = glm::dot(axes_.forward, bounds.centre()) - half;
    depthSpan_ = 2 * half;
}

float Cascades::widthOf(size_t cascade) {
    return firstWidth * std::pow(widthGrowth, static_cast<float>(cascade));
}

Axes Cascades::axesOf(Vec3 towardsSun) {
    return toAxes(toAngles(towardsSun));
}

void Cascades::follow(size_t cascade, Vec3 camera, std::vector<SunWindow>& outdated) {
    camera_ = camera;
    const glm::dvec2 inTiles = glm::clamp(across(camera) * double{tilesAcross / widthOf(cascade)}, -1e8, 1e8);
    const Tile corner = Tile{glm::round(inTiles)} - tilesAcross / 2;
    const std::optional<Tile> before = std::exchange(corners_[cascade], corner);
    const Tile moved = before ? glm::clamp(corner - *before, -tilesAcross, tilesAcross) : Tile{tilesAcross};

    // First the new columns, and then what the new rows have beside them.
    const Tile fresh = glm::abs(moved);
    const Tile firstFresh =
        corner + Tile{moved.x > 0 ? tilesAcross - fresh.x : 0, moved.y > 0 ? tilesAcross - fresh.y : 0};
    addWrapped(cascade, {firstFresh.x, corner.y}, {fresh.x, tilesAcross}, outdated);
    addWrapped(cascade, {corner.x + (moved.x < 0 ? fresh.x : 0), firstFresh.y},
               {tilesAcross - fresh.x, fresh.y}, outdated);
}

void Cascades::addWrapped(size_t cascade, Tile first, Tile count, std::vector<SunWindow>& windows) const {
    const Tile start{wrappedTile(first.x), wrappedTile(first.y)};
    const Tile beforeEdge = glm::min(count, tilesAcross - start);
    for (const Tile beyond : {Tile{0, 0}, Tile{1, 0}, Tile{0, 1}, Tile{1, 1}}) {
        const Tile part = beforeEdge + beyond * (count - 2 * beforeEdge);
        if (part.x > 0 && part.y > 0)
            windows.push_back(window(cascade, first + beyond * beforeEdge, part, start * (1 - beyond)));
    }
}

SunWindow Cascades::window(size_t cascade, Tile first, Tile count, Tile drawnAt) const {
    const double tileWidth = widthOf(cascade) / tilesAcross;
    const Vec2 half{glm::dvec2{count} * (tileWidth / 2)};
    const Vec2 middle{glm::dvec2{first} * tileWidth + glm::dvec2{half} - across(camera_)};
    const auto tileTexels = static_cast<int>(size_ / tilesAcross);
    return {.texels = {{drawnAt.x * tileTexels, drawnAt.y * tileTexels},
                       {static_cast<uint32_t>(count.x * tileTexels),
                        static_cast<uint32_t>(count.y * tileTexels)}},
            .frustum = Frustum::prism(camera_ + axes_.toWorld({0, middle}), axes_, half),
            .clip = {Vec4{axes_.left, -middle.x} / half.x, Vec4{axes_.up, -middle.y} / half.y, depthPlane()}};
}

void Cascades::describe(ViewData& data, uint32_t firstLayer) const {
    data.shadowX.w = static_cast<float>(firstLayer);
    data.shadowY.w = 1 / static_cast<float>(size_);
    data.shadowDepth = depthPlane();
    for (size_t cascade = 0; cascade < cascadeCount; ++cascade) {
        const Tile corner = corners_[cascade].value_or(Tile{0});
        const Vec2 place{across(camera_) / double{widthOf(cascade)} -
                         glm::dvec2{corner} / double{tilesAcross}};
        data.cascades[cascade] = {place,
                                  Vec2{wrappedTile(corner.x), wrappedTile(corner.y)} / float{tilesAcross}};
    }
}

glm::dvec2 Cascades::across(Vec3 point) const {
    return {glm::dot(glm::dvec3{point}, glm::dvec3{axes_.left}),
            glm::dot(glm::dvec3{point}, glm::dvec3{axes_.up})};
}

// 1 is nearest to the sun. A point's depth is the same wherever the camera is, as a kept map needs.
Vec4 Cascades::depthPlane() const {
    const glm::dvec3 way{axes_.forward};
    return Vec4{glm::dvec4{way, glm::dot(way, glm::dvec3{camera_}) - deepest_} / depthSpan_};
}

}  // namespace oiw::render

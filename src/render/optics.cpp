#include "render/optics.h"

namespace oiw::render {

ViewData lensData(const View& view, VkRect2D area, VkExtent2D size) {
    const LensLook& look = view.look;
    const Vec2 picture{size.width, size.height};
    const Vec2 half = Vec2{area.extent.width, area.extent.height} / 2.0F;
    const Vec2 centre = Vec2{area.offset.x, area.offset.y} + half;
    const Vec2 tangents = halfTangents(view.camera.verticalFov, half * 2.0F);
    // A streak within one pixel is not worth its samples.
    Vec2 streak = Vec2{look.turn.y, -look.turn.x} * 0.0174533F;
    if (glm::length(streak) * half.y < tangents.y) streak = Vec2{0};
    return {.lensArea = {centre / picture, half / picture},
            .lensLimit = {(half - 0.5F) / picture, tangents},
            .lensGlass = {look.distortion, look.vignette, look.aberration, 0},
            .lensSmear = {streak, look.blur, 0},
            .lensFilm = {look.grain, 0, look.grainSeed % 65536, 0}};
}

VkRect2D scopeArea(const Scope& scope, VkRect2D area) {
    const auto [width, height] = area.extent;
    const float wanted = scope.size > 0 ? glm::min(scope.size, 1.0F) * static_cast<float>(height) : 0;
    const uint32_t side = glm::min(static_cast<uint32_t>(wanted), width);
    // Equal margins keep its middle exactly on the view's.
    const uint32_t left = (width - side + 1) / 2;
    const uint32_t top = (height - side + 1) / 2;
    return {{area.offset.x + static_cast<int32_t>(left), area.offset.y + static_cast<int32_t>(top)},
            {width - glm::min(2 * left, width), height - glm::min(2 * top, height)}};
}

void Pane::addRing(DrawList& list, const Technique& technique, float inner, float outer, Vec4 colour) const {
    constexpr int sides = 72;
    Vec2 from{1, 0};
    for (int side = 1; side <= sides; ++side) {
        const float angle = static_cast<float>(side % sides) * 360 / sides;
        const Vec2 to{cosDegrees(angle), sinDegrees(angle)};
        list.addMask(
            technique,
            {{point(from * inner), point(from * outer), point(to * outer), point(to * inner)}, colour});
        from = to;
    }
}

void Pane::addSquare(DrawList& list, const Technique& technique, float halfSize) const {
    QuadData quad{.uvRange = {0, 0, 1, 1}};
    const auto corners = rectangle(Vec2{-halfSize}, Vec2{2 * halfSize});
    for (size_t i = 0; i < corners.size(); ++i) quad.corners[i] = point(corners[i]);
    list.addQuad(technique, quad, true);
}

Vec4 Pane::point(Vec2 rightAndDown) const {
    return {axes_.toWorld(Vec3{1, -rightAndDown}) * distance_, 1};
}

}  // namespace oiw::render

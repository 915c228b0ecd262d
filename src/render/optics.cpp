#include "render/optics.h"

#include "render/quads.h"

namespace oiw::render {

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

void Pane::addRing(DrawList& list, const Technique& technique, float inner, float outer) const {
    constexpr int sides = 72;
    std::array<QuadData, sides> parts;
    Vec2 from{1, 0};
    for (int side = 1; side <= sides; ++side) {
        const float angle = static_cast<float>(side % sides) * 360 / sides;
        const Vec2 to{cosDegrees(angle), sinDegrees(angle)};
        parts[side - 1] =
            quadOf({point(from * inner), point(from * outer), point(to * outer), point(to * inner)});
        from = to;
    }
    list.addMask(technique, parts);
}

void Pane::addSquare(DrawList& list, const Technique& technique, float halfSize) const {
    const auto corners = rectangle(Vec2{-halfSize}, Vec2{2 * halfSize});
    list.addQuad(technique,
                 quadOf({point(corners[0]), point(corners[1]), point(corners[2]), point(corners[3])}), true);
}

Vec3 Pane::point(Vec2 rightAndDown) const {
    return axes_.toWorld(Vec3{1, -rightAndDown}) * distance_;
}

}  // namespace oiw::render

// The dark patch under a thing that the lightmaps know nothing of. Without it a soldier or a car seems to
// hover wherever the sun casts no shadow.
#pragma once

#include <optional>

#include "collision/world.h"
#include "scene/fx/painter.h"

namespace oiw::scene {

// `halfSize` is along `forward` and across it.
inline render::Sprite contactShadowOn(Vec3 ground, Vec3 normal, Vec3 forward, Vec2 halfSize, float darkness,
                                      render::MaterialHandle material) {
    const Vec3 along = (forward - normal * glm::dot(forward, normal)) * halfSize.x;
    const Vec3 across = normalizeOrZero(glm::cross(along, normal)) * halfSize.y;
    return {
        .corners = cornersAround(ground, across, along), .colour = {1, 1, 1, darkness}, .material = material};
}

// For a model with these bounds. None unless it stands upright on the ground, and is wide for its height.
inline std::optional<render::Sprite> contactShadowUnder(const Bounds& bounds, const Transform& placement,
                                                        const collision::World& world,
                                                        render::MaterialHandle material) {
    constexpr float narrowest = 16;
    constexpr float longest = 320;
    constexpr float slack = 12;
    const Vec3 size = bounds.size();
    if (bounds.empty() || placement.axes.up.z < 0.9F ||
        std::min(size.x, size.y) < std::max(narrowest, size.z / 3) || std::max(size.x, size.y) > longest)
        return std::nullopt;
    const Vec3 foot = placement.apply({Vec2{bounds.centre()}, bounds.mins.z});
    // Beside it, since it may be solid itself.
    for (const float side : {1.0F, -1.0F}) {
        const Vec3 beside = foot + placement.axes.left * (side * (size.y / 2 + 4));
        const auto ground =
            world.traceRay(beside + Vec3{0, 0, slack}, beside - Vec3{0, 0, slack}, assets::contents::solid);
        if (!ground.hit() || ground.startSolid || ground.normal.z < 0.7F) continue;
        const float gap = glm::dot(foot - ground.end, ground.normal);
        if (gap < -2) continue;  // a kerb
        return contactShadowOn(foot - ground.normal * gap, ground.normal, placement.axes.forward,
                               Vec2{size} * 0.8F + 8.0F, 0.95F, material);
    }
    return std::nullopt;
}

}  // namespace oiw::scene

#include "render/uv_scale.h"

#include <cmath>
#include <map>

namespace oiw::render {

Vec2 standInUvScale(const assets::GfxWorld& world, const assets::WorldSurface& surface, float repeatInches) {
    constexpr float stepsPerOctave = 4;
    // Each triangle votes with its area, so that slivers and stretched edges do not count.
    std::map<std::pair<long, long>, float> areaBySteps;
    for (uint32_t triangle = 0; triangle < surface.triangleCount; ++triangle) {
        const auto corner = [&](uint32_t i) {
            return world
                .vertices[size_t{surface.firstVertex} + world.indices[surface.firstIndex + triangle * 3 + i]];
        };
        const std::array corners{corner(0), corner(1), corner(2)};
        const Vec3 edgeA = corners[1].position - corners[0].position;
        const Vec3 edgeB = corners[2].position - corners[0].position;
        const Vec2 uvA = corners[1].uv - corners[0].uv;
        const Vec2 uvB = corners[2].uv - corners[0].uv;
        const float uvArea = std::abs(uvA.x * uvB.y - uvB.x * uvA.y);
        const float area = glm::length(glm::cross(edgeA, edgeB));
        // How far one moves on the surface for one repeat along u, and along v.
        const Vec2 inches =
            Vec2{glm::length(edgeA * uvB.y - edgeB * uvA.y), glm::length(edgeB * uvA.x - edgeA * uvB.x)} /
            uvArea;
        const Vec2 steps = glm::log2(inches / repeatInches) * stepsPerOctave;
        if (isFinite(Vec3{steps, area})) areaBySteps[{std::lround(steps.x), std::lround(steps.y)}] += area;
    }

    Vec2 winner{0};
    float winningArea = 0;
    for (const auto& [steps, area] : areaBySteps) {
        if (area <= winningArea) continue;
        winner = {steps.first, steps.second};
        winningArea = area;
    }
    return glm::exp2(winner / stepsPerOctave);
}

}  // namespace oiw::render

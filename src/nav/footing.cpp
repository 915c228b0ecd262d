#include "nav/footing.h"

#include <algorithm>

#include "collision/geometry.h"

namespace oiw::nav {
namespace {

struct Top {
    Bounds bounds;
    float area = 0;
};

// The boxes of the drawn solids that may have a floor on top, the largest first.
std::vector<Top> largestTops(const collision::Geometry& geometry, size_t count) {
    std::vector<Top> tops;
    const auto add = [&](const Bounds& box, uint32_t contents) {
        if ((contents & assets::contents::solid) == 0 || !isInReach(box.mins) || !isInReach(box.maxs)) return;
        tops.push_back({box, box.size().x * box.size().y});
    };
    for (const collision::Brush& brush : geometry.brushes) add(brush.bounds, brush.contents);
    for (const collision::Triangle& triangle : geometry.triangles) {
        if (triangle.normal.z >= steepestFloor) add(triangle.bounds(), triangle.contents);
    }
    std::stable_sort(tops.begin(), tops.end(), [](const Top& a, const Top& b) { return a.area > b.area; });
    tops.resize(std::min(tops.size(), count));
    return tops;
}

}  // namespace

std::optional<Vec3> findFooting(const collision::World& world, Vec3 point, float depth) {
    for (const float lift : {1.0F, stepHeight, 2 * stepHeight}) {
        const auto down =
            world.traceHull(point + Vec3{0, 0, lift}, point - Vec3{0, 0, depth}, walker, walkerMask);
        if (down.startSolid) continue;
        const bool onSky = (down.surfaceFlags & assets::surface_flags::sky) != 0;
        if (down.hit() && down.normal.z >= steepestFloor && !onSky) return down.end;
        break;
    }
    return std::nullopt;
}

// Maps are sealed, so a floor with nothing above it is the outside of the roof, unless no other exists.
std::vector<Vec3> guessSeeds(const collision::World& world) {
    constexpr size_t enough = 16;
    constexpr float longestRay = 65536;
    constexpr uint32_t roofs = walkerMask | assets::contents::sky;
    std::vector<Vec3> covered;
    std::vector<Vec3> open;
    for (const Top& top : largestTops(world.geometry(), 256)) {
        for (const Vec2 share : {Vec2{0.5F, 0.5F}, {0.25F, 0.3F}, {0.75F, 0.7F}}) {
            const Vec3 point = top.bounds.mins + top.bounds.size() * Vec3{share, 1} + Vec3{0, 0, 1};
            const auto up = world.traceRay(point, point + Vec3{0, 0, longestRay}, roofs);
            if (up.startSolid) continue;
            // Coming down from the roof finds the terrain that may lie over a slab.
            const Vec3 ground = world.traceRay(up.end, point - Vec3{0, 0, longestRay}, walkerMask).end;
            std::vector<Vec3>& found = up.hit() ? covered : open;
            const auto footing = findFooting(world, ground, stepHeight);
            if (footing && found.size() < enough) found.push_back(*footing);
        }
    }
    return covered.empty() ? open : covered;
}

}  // namespace oiw::nav

// A drawn world of level rectangles, for tests of marks.
#pragma once

#include <span>

#include "assets/gfx_world.h"

namespace oiw::test {

// Each faces up, at the height of its box's top.
inline assets::GfxWorld drawnFloors(std::span<const Bounds> floors, const std::string& material) {
    std::vector<assets::WorldVertex> vertices;
    assets::GfxWorld world{.indices = base::Bulk<uint16_t>{{0, 1, 2, 0, 2, 3}}, .materials = {{material}}};
    for (const auto& [mins, maxs] : floors) {
        world.surfaces.push_back(
            {.firstVertex = static_cast<uint32_t>(vertices.size()), .vertexCount = 4, .triangleCount = 2});
        for (const Vec2 corner : {Vec2{mins}, Vec2{mins.x, maxs.y}, Vec2{maxs}, Vec2{maxs.x, mins.y}})
            vertices.push_back({.position = {corner, maxs.z}});
    }
    world.vertices = base::Bulk{std::move(vertices)};
    world.brushModels = {{.surfaceCount = static_cast<uint32_t>(floors.size())}};
    return world;
}

}  // namespace oiw::test

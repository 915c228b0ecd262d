// A map's solids in world coordinates: the world model and the placed brush models in one flat list.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "collision/world.h"

namespace oiw::collision {

// The brush lies where dot(normal, point) <= distance.
struct Side {
    Vec3 normal{0};
    uint32_t surfaceFlags = 0;
    double distance = 0;
};

// A box, cut further by its sides.
struct Brush {
    Bounds bounds;
    uint32_t contents = 0;
    uint32_t firstSide = 0;
    uint32_t sideCount = 0;
    std::array<std::array<uint32_t, 3>, 2> boxFlags{};  // surface flags by [mins, maxs][x, y, z]
    Owner owner = noOwner;
};

// Clockwise when seen from the front, and never without area.
struct Triangle {
    std::array<Vec3, 3> corners{};
    glm::dvec3 normal{0};
    uint32_t contents = 0;
    uint32_t surfaceFlags = 0;
    Owner owner = noOwner;

    Bounds bounds() const;
};

struct Geometry {
    // Of brushes, sides and triangles together. Entities can place one model many times, so the size of
    // the map's file is no limit.
    static constexpr size_t sizeLimit = size_t{1} << 23;

    std::vector<Side> sides;
    std::vector<Brush> brushes;
    std::vector<Triangle> triangles;

    // These throw beyond the size limit, and the first if there is no such model.
    void add(const assets::ClipMap& map, size_t brushModel);
    void add(const Piece& piece, std::string_view mapName);
    // They become shot and missile clip. Those beyond the size limit are left out.
    void add(const assets::SolidModel& placed, std::span<const assets::HitSurface> surfaces);

    std::span<const Side> sidesOf(const Brush& brush) const {
        return std::span{sides}.subspan(brush.firstSide, brush.sideCount);
    }

private:
    void checkSize(std::string_view mapName) const;
};

}  // namespace oiw::collision

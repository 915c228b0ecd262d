// The mesh is built in square tiles, each from a grid of voxels. Recast and Detour have y up, so their
// coordinates are ours with y and z exchanged.
#pragma once

#include <cmath>
#include <vector>

#include "collision/world.h"

namespace oiw::nav {

inline constexpr collision::Hull walker{15, 70};
inline constexpr collision::Hull croucher{15, 50};
inline constexpr float stepHeight = 18;
inline constexpr float steepestFloor = 0.7F;  // the normal's z
inline constexpr uint32_t walkerMask = assets::contents::blocksPlayers;

// Fine enough to find the way through a door that is 40 inches wide.
inline constexpr float cellWidth = 5;
inline constexpr float cellHeight = 2;
inline constexpr int tileCells = 96;
inline constexpr int borderCells = 6;  // a tile looks this far into its neighbours
inline constexpr int gridCells = tileCells + 2 * borderCells;
inline constexpr int gridLevels = 8191;  // Recast's limit
inline constexpr float tileWidth = tileCells * cellWidth;

inline constexpr int stepLevels = static_cast<int>(stepHeight / cellHeight);
inline constexpr int walkerLevels = static_cast<int>(walker.height / cellHeight) + 1;
inline constexpr int croucherLevels = static_cast<int>(croucher.height / cellHeight) + 1;

// The kinds of polygon.
inline constexpr uint8_t lowArea = 1;
inline constexpr uint8_t standingArea = 63;

// Detour has 22 bits to name a polygon. The tiles cover a square of 15,000 inches, in any shape.
inline constexpr size_t maxTiles = 1024;
inline constexpr size_t maxTilePolygons = 4096;
inline constexpr size_t maxCorners = 6;
inline constexpr float worldReach = 1 << 20;

// False for what is not a number, too.
inline bool isInReach(Vec3 point) {
    return std::abs(point.x) < worldReach && std::abs(point.y) < worldReach && std::abs(point.z) < worldReach;
}

inline Vec3 swapUp(Vec3 point) {
    return {point.x, point.z, point.y};
}

struct TileIndex {
    int32_t x = 0;
    int32_t y = 0;

    bool operator==(const TileIndex&) const = default;
    bool operator<(const TileIndex& other) const { return y != other.y ? y < other.y : x < other.x; }
};

struct TileFrame {
    TileIndex index;
    int32_t bottomLevel = 0;

    // The tile that holds `point`, reaching equally far above and below it.
    static TileFrame around(Vec3 point) {
        const auto floorOf = [](float value) { return static_cast<int32_t>(std::floor(value)); };
        return {{floorOf(point.x / tileWidth), floorOf(point.y / tileWidth)},
                floorOf(point.z / cellHeight) - gridLevels / 2};
    }

    Bounds bounds() const {
        const Vec3 mins = Vec3{index.x, index.y, bottomLevel} * Vec3{tileWidth, tileWidth, cellHeight};
        return {mins, mins + Vec3{tileWidth, tileWidth, gridLevels * cellHeight}};
    }

    Bounds gridBounds() const {
        const Vec3 border{borderCells * cellWidth, borderCells * cellWidth, 0};
        return {bounds().mins - border, bounds().maxs + border};
    }
};

// The arrays of Recast's rcPolyMesh and rcPolyMeshDetail.
struct Tile {
    static constexpr uint16_t noIndex = 0xFFFF;
    static constexpr uint16_t portalBit = 0x8000;

    struct Polygon {
        std::array<uint16_t, maxCorners> corners;  // up to the first noIndex
        std::array<uint16_t, maxCorners>
            neighbours;  // a polygon, noIndex, or portalBit and a side of the tile
    };

    // Triangles that follow a polygon's ground. Its first vertices are the polygon's corners.
    struct Relief {
        uint32_t firstVertex;
        uint32_t vertexCount;
        uint32_t firstTriangle;
        uint32_t triangleCount;
    };

    TileFrame frame;
    std::vector<std::array<uint16_t, 3>> corners;  // in cells
    std::vector<Polygon> polygons;
    std::vector<uint8_t> areas;  // these two for each polygon
    std::vector<Relief> reliefs;
    std::vector<Vec3> reliefVertices;
    std::vector<std::array<uint8_t, 4>> reliefTriangles;  // three vertices, then flags
};

// Whether every index and number is in range.
bool isSound(const Tile& tile);

// It has no polygons where nobody can crouch, or where there would be too many.
Tile buildTile(const TileFrame& frame, const collision::Solids& solids, const collision::Geometry& geometry);

}  // namespace oiw::nav

#include "nav/voxels.h"

#include <algorithm>
#include <optional>

#include <Recast.h>

#include "collision/geometry.h"

namespace oiw::nav {
namespace {

// A solid that only grazes a cell is not in it.
constexpr float graze = 0.01F;

struct CellRange {
    glm::ivec2 first;
    glm::ivec2 end;

    CellRange(const Bounds& box, const Bounds& grid) {
        const auto inGrid = [](Vec2 cell) { return glm::clamp(cell, 0.0F, float{gridCells}); };
        first = inGrid(glm::floor((Vec2{box.mins - grid.mins} + graze) / cellWidth));
        end = inGrid(glm::ceil((Vec2{box.maxs - grid.mins} - graze) / cellWidth));
    }

    double count() const { return std::max(end.x - first.x, 0) * std::max(end.y - first.y, 0); }
};

struct Column {
    uint16_t bottom = 0;
    uint16_t top = 0;
    bool walkable = false;
};

bool bearsPlayers(double normalZ, uint32_t surfaceFlags) {
    return normalZ >= steepestFloor && (surfaceFlags & assets::surface_flags::sky) == 0;
}

// All that a brush fills of one cell's column.
std::optional<Column> columnOf(const collision::Brush& brush, std::span<const collision::Side> sides,
                               const Bounds& grid, int x, int y) {
    const glm::dvec2 middle = Vec2{grid.mins} + (Vec2{x, y} + 0.5F) * cellWidth;
    double bottom = brush.bounds.mins.z;
    double top = brush.bounds.maxs.z;
    // Which face is on top is judged in the cell's middle: a wedge's ridge is no floor.
    double middleTop = top;
    bool walkable = bearsPlayers(1, brush.boxFlags[1][2]);
    for (const collision::Side& side : sides) {
        const glm::dvec3 normal{side.normal};
        const double middleRoom = side.distance - glm::dot(glm::dvec2{normal}, middle);
        const double room = middleRoom + (std::abs(normal.x) + std::abs(normal.y)) * (cellWidth / 2 - graze);
        if (normal.z > 1e-6) {
            top = std::min(top, room / normal.z);
            if (normal.z > 0.1 && middleRoom / normal.z < middleTop) {
                middleTop = middleRoom / normal.z;
                walkable = bearsPlayers(normal.z, side.surfaceFlags);
            }
        } else if (normal.z < -1e-6) {
            bottom = std::max(bottom, room / normal.z);
        } else if (room < 0) {
            return std::nullopt;
        }
    }
    if (!(bottom <= top && top > grid.mins.z && bottom < grid.maxs.z)) return std::nullopt;
    const double low = std::clamp(std::floor((bottom - grid.mins.z) / cellHeight), 0.0, gridLevels - 1.0);
    const double high = std::clamp(std::ceil((top - grid.mins.z) / cellHeight), low + 1, double{gridLevels});
    return Column{static_cast<uint16_t>(low), static_cast<uint16_t>(high), walkable && top < grid.maxs.z};
}

}  // namespace

// Floors go in first. Recast would make a steep surface walkable if a floor were added beneath it later.
void voxelise(rcContext& context, rcHeightfield& field, const TileFrame& frame,
              const collision::Solids& solids, const collision::Geometry& geometry) {
    const Bounds grid = frame.gridBounds();
    for (const bool walkable : {true, false}) {
        const unsigned char area = walkable ? RC_WALKABLE_AREA : RC_NULL_AREA;
        for (const collision::Brush* brush : solids.brushes) {
            const CellRange cells{brush->bounds, grid};
            for (int y = cells.first.y; y < cells.end.y; ++y) {
                for (int x = cells.first.x; x < cells.end.x; ++x) {
                    const auto column = columnOf(*brush, geometry.sidesOf(*brush), grid, x, y);
                    if (!column || column->walkable != walkable) continue;
                    rcAddSpan(&context, field, x, y, column->bottom, column->top, area, stepLevels);
                }
            }
        }
        for (const collision::Triangle* triangle : solids.triangles) {
            const Bounds box = triangle->bounds();
            const bool inWorld = isInReach(box.mins) && isInReach(box.maxs);
            if (!inWorld || bearsPlayers(triangle->normal.z, triangle->surfaceFlags) != walkable) continue;
            const auto& [a, b, c] = triangle->corners;
            const std::array corners{swapUp(a), swapUp(b), swapUp(c)};
            rcRasterizeTriangle(&context, &corners[0].x, &corners[1].x, &corners[2].x, area, field,
                                stepLevels);
        }
    }
}

double voxelCost(const TileFrame& frame, const collision::Solids& solids) {
    constexpr double perColumn = 4;
    const Bounds grid = frame.gridBounds();
    double cost = 0;
    for (const collision::Brush* brush : solids.brushes) {
        cost += (CellRange{brush->bounds, grid}.count() + 1) * (perColumn + brush->sideCount);
    }
    for (const collision::Triangle* triangle : solids.triangles) {
        cost += (CellRange{triangle->bounds(), grid}.count() + 1) * perColumn;
    }
    return cost;
}

}  // namespace oiw::nav

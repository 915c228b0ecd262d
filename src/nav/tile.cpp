#include "nav/tile.h"

#include <algorithm>
#include <cstring>
#include <memory>

#include <Recast.h>

#include "nav/voxels.h"

namespace oiw::nav {
namespace {

// Keeps a hull's radius from every wall and ledge, and marks what is left of the floor under a low ceiling.
bool markAreas(rcContext& context, rcCompactHeightfield& floors) {
    static_assert(standingArea == 63, "Recast's RC_WALKABLE_AREA");
    constexpr int radiusCells = static_cast<int>(walker.radius / cellWidth);
    const std::span areas{floors.areas, static_cast<size_t>(floors.spanCount)};
    std::vector<uint8_t> anyStance{areas.begin(), areas.end()};
    bool anyLow = false;
    for (size_t index = 0; index < areas.size(); ++index) {
        if (static_cast<int>(floors.spans[index].h) >= walkerLevels) continue;
        areas[index] = RC_NULL_AREA;
        anyLow = true;
    }
    if (!rcErodeWalkableArea(&context, radiusCells, floors)) return false;
    if (!anyLow) return true;
    std::ranges::swap_ranges(areas, anyStance);
    const std::vector<uint8_t>& standing = anyStance;
    if (!rcErodeWalkableArea(&context, radiusCells, floors)) return false;
    for (size_t index = 0; index < areas.size(); ++index) {
        if (areas[index] != RC_NULL_AREA && standing[index] == RC_NULL_AREA) areas[index] = lowArea;
    }
    return true;
}

bool findFloors(rcContext& context, rcHeightfield& field, rcCompactHeightfield& floors) {
    constexpr int smallestRegion = 4;  // in cells
    constexpr int smallestUnmergedRegion = 400;
    rcFilterLowHangingWalkableObstacles(&context, stepLevels, field);
    rcFilterLedgeSpans(&context, croucherLevels, stepLevels, field);
    rcFilterWalkableLowHeightSpans(&context, croucherLevels, field);
    return rcBuildCompactHeightfield(&context, croucherLevels, stepLevels, field, floors) &&
           floors.spanCount > 0 && markAreas(context, floors) && rcBuildDistanceField(&context, floors) &&
           rcBuildRegions(&context, floors, borderCells, smallestRegion, smallestUnmergedRegion);
}

bool tracePolygons(rcContext& context, rcCompactHeightfield& floors, rcPolyMesh& polygons) {
    constexpr float outlineError = 1.1F;  // in cells
    rcContourSet outlines;
    return rcBuildContours(&context, floors, outlineError, tileCells / 2, outlines) && outlines.nconts > 0 &&
           rcBuildPolyMesh(&context, outlines, maxCorners, polygons) && polygons.npolys > 0 &&
           static_cast<size_t>(polygons.npolys) <= maxTilePolygons;
}

template <typename Element>
void copyArray(std::vector<Element>& out, const void* source, int count) {
    out.resize(static_cast<size_t>(count));
    if (count > 0) std::memcpy(static_cast<void*>(out.data()), source, out.size() * sizeof(Element));
}

bool isSoundPolygon(const Tile& tile, const Tile::Polygon& polygon, const Tile::Relief& relief) {
    constexpr uint32_t reliefLimit = UINT8_MAX;
    uint32_t count = 0;
    for (; count < maxCorners && polygon.corners[count] != Tile::noIndex; ++count) {
        const uint16_t neighbour = polygon.neighbours[count];
        const bool known = neighbour < tile.polygons.size() || neighbour == Tile::noIndex ||
                           (neighbour & ~3) == Tile::portalBit;
        if (polygon.corners[count] >= tile.corners.size() || !known) return false;
    }
    if (count < 3 || relief.vertexCount < count || relief.vertexCount > reliefLimit ||
        relief.triangleCount == 0 || relief.triangleCount > reliefLimit ||
        uint64_t{relief.firstVertex} + relief.vertexCount > tile.reliefVertices.size() ||
        uint64_t{relief.firstTriangle} + relief.triangleCount > tile.reliefTriangles.size()) {
        return false;
    }
    const auto triangles =
        std::span{tile.reliefTriangles}.subspan(relief.firstTriangle, relief.triangleCount);
    return std::all_of(triangles.begin(), triangles.end(), [&](const std::array<uint8_t, 4>& triangle) {
        return std::max({triangle[0], triangle[1], triangle[2]}) < relief.vertexCount;
    });
}

}  // namespace

bool isSound(const Tile& tile) {
    if (!isInReach(tile.frame.bounds().centre() / 2.0F) || tile.polygons.size() > maxTilePolygons ||
        tile.reliefs.size() != tile.polygons.size() || tile.areas.size() != tile.polygons.size() ||
        !std::all_of(tile.reliefVertices.begin(), tile.reliefVertices.end(), isInReach)) {
        return false;
    }
    for (size_t i = 0; i < tile.polygons.size(); ++i) {
        if (!isSoundPolygon(tile, tile.polygons[i], tile.reliefs[i])) return false;
    }
    return true;
}

Tile buildTile(const TileFrame& frame, const collision::Solids& solids, const collision::Geometry& geometry) {
    constexpr float reliefSpacing = 40;
    constexpr float reliefError = 8;
    Tile tile{.frame = frame};
    rcContext context{false};
    rcHeightfield field;
    const Vec3 mins = swapUp(frame.gridBounds().mins);
    const Vec3 maxs = swapUp(frame.gridBounds().maxs);
    if (!rcCreateHeightfield(&context, field, gridCells, gridCells, &mins.x, &maxs.x, cellWidth,
                             cellHeight)) {
        return tile;
    }
    voxelise(context, field, frame, solids, geometry);

    rcCompactHeightfield floors;
    rcPolyMesh mesh;
    const std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail*)> relief{rcAllocPolyMeshDetail(),
                                                                                rcFreePolyMeshDetail};
    if (findFloors(context, field, floors) && tracePolygons(context, floors, mesh) &&
        rcBuildPolyMeshDetail(&context, mesh, floors, reliefSpacing, reliefError, *relief)) {
        copyArray(tile.corners, mesh.verts, mesh.nverts);
        copyArray(tile.polygons, mesh.polys, mesh.npolys);
        copyArray(tile.areas, mesh.areas, mesh.npolys);
        copyArray(tile.reliefs, relief->meshes, relief->nmeshes);
        copyArray(tile.reliefVertices, relief->verts, relief->nverts);
        copyArray(tile.reliefTriangles, relief->tris, relief->ntris);
    }
    return isSound(tile) ? tile : Tile{.frame = frame};
}

}  // namespace oiw::nav

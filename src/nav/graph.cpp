#include "nav/graph.h"

#include <algorithm>

#include <DetourAlloc.h>
#include <DetourNavMeshBuilder.h>

#include "base/error.h"

namespace oiw::nav {
namespace {

// A polygon's flags.
constexpr uint16_t unreached = 1;
constexpr uint16_t reached = 2;

}  // namespace

float triangleArea(Vec3 a, Vec3 b, Vec3 c) {
    return std::abs(glm::cross(b - a, c - a).z) / 2;
}

double polygonArea(std::span<const Vec3> corners) {
    double area = 0;
    for (size_t i = 2; i < corners.size(); ++i) area += triangleArea(corners[0], corners[i - 1], corners[i]);
    return area;
}

Graph::Graph() {
    const dtNavMeshParams layout{{0, 0, 0}, tileWidth, tileWidth, maxTiles, maxTilePolygons};
    OIW_ASSERT(dtStatusSucceed(detour.init(&layout)));
    filter.setIncludeFlags(reached);
    islandNumbers_.resize(maxTiles);
}

void Graph::add(const Tile& tile) {
    if (tile.polygons.empty()) return;
    const std::vector<uint16_t> flags(tile.polygons.size(), unreached);
    const std::vector<uint8_t> areas(tile.polygons.size(), 0);
    const Bounds box = tile.frame.bounds();
    dtNavMeshCreateParams source{.verts = reinterpret_cast<const uint16_t*>(tile.corners.data()),
                                 .vertCount = static_cast<int>(tile.corners.size()),
                                 .polys = reinterpret_cast<const uint16_t*>(tile.polygons.data()),
                                 .polyFlags = flags.data(),
                                 .polyAreas = areas.data(),
                                 .polyCount = static_cast<int>(tile.polygons.size()),
                                 .nvp = maxCorners,
                                 .detailMeshes = reinterpret_cast<const uint32_t*>(tile.reliefs.data()),
                                 .detailVerts = reinterpret_cast<const float*>(tile.reliefVertices.data()),
                                 .detailVertsCount = static_cast<int>(tile.reliefVertices.size()),
                                 .detailTris = reinterpret_cast<const uint8_t*>(tile.reliefTriangles.data()),
                                 .detailTriCount = static_cast<int>(tile.reliefTriangles.size()),
                                 .tileX = tile.frame.index.x,
                                 .tileY = tile.frame.index.y,
                                 .bmin = {box.mins.x, box.mins.z, box.mins.y},
                                 .bmax = {box.maxs.x, box.maxs.z, box.maxs.y},
                                 .walkableHeight = walker.height,
                                 .walkableRadius = walker.radius,
                                 .walkableClimb = stepHeight,
                                 .cs = cellWidth,
                                 .ch = cellHeight,
                                 .buildBvTree = true};
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&source, &data, &size)) return;
    dtTileRef added = 0;
    if (dtStatusFailed(detour.addTile(data, size, DT_TILE_FREE_DATA, 0, &added))) {
        dtFree(data);
        return;
    }
    islandNumbers_[detour.decodePolyIdTile(added)].resize(tile.polygons.size());
}

void Graph::forgetIslands() {
    for (const Island& island : islands) {
        for (const dtPolyRef polygon : island.polygons) detour.setPolyFlags(polygon, unreached);
    }
    islands.clear();
}

void Graph::flood(dtPolyRef first) {
    Island island;
    const auto reach = [&](dtPolyRef polygon) {
        uint16_t flags = 0;
        if (dtStatusFailed(detour.getPolyFlags(polygon, &flags)) || flags == reached) return;
        detour.setPolyFlags(polygon, reached);
        islandNumbers_[detour.decodePolyIdTile(polygon)][detour.decodePolyIdPoly(polygon)] =
            static_cast<uint32_t>(islands.size());
        PolygonCorners room{};
        island.areaUpTo.push_back((island.polygons.empty() ? 0 : island.area()) +
                                  polygonArea(cornersOf(polygon, room)));
        island.polygons.push_back(polygon);
    };
    reach(first);
    for (size_t next = 0; next < island.polygons.size(); ++next) {
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        detour.getTileAndPolyByRefUnsafe(island.polygons[next], &tile, &polygon);
        for (uint32_t link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
            reach(tile->links[link].ref);
        }
    }
    if (!island.polygons.empty()) islands.push_back(std::move(island));
}

void Graph::findIslands(std::span<const Vec3> seeds) {
    forgetIslands();
    dtNavMeshQuery query;
    OIW_ASSERT(dtStatusSucceed(query.init(&detour, 16)));
    const dtQueryFilter anything;
    for (const Vec3& seed : seeds) {
        const Vec3 feet = swapUp(seed);
        dtPolyRef polygon = 0;
        query.findNearestPoly(&feet.x, searchReach.data(), &anything, &polygon, nullptr);
        flood(polygon);
    }
}

void Graph::keepLargestIsland() {
    if (islands.empty()) return;
    const auto smaller = [](const Island& a, const Island& b) { return a.area() < b.area(); };
    const dtPolyRef kept = std::max_element(islands.begin(), islands.end(), smaller)->polygons[0];
    forgetIslands();
    flood(kept);
}

const Island& Graph::islandOf(dtPolyRef polygon) const {
    return islands[islandNumbers_[detour.decodePolyIdTile(polygon)][detour.decodePolyIdPoly(polygon)]];
}

double Graph::area() const {
    double sum = 0;
    for (const Island& island : islands) sum += island.area();
    return sum;
}

std::span<const Vec3> Graph::cornersOf(dtPolyRef polygon, PolygonCorners& room) const {
    const dtMeshTile* tile = nullptr;
    const dtPoly* shape = nullptr;
    detour.getTileAndPolyByRefUnsafe(polygon, &tile, &shape);
    size_t count = 0;
    for (const uint16_t index : std::span{shape->verts, shape->vertCount}) {
        const float* corner = &tile->verts[size_t{3} * index];
        room.at(count++) = swapUp({corner[0], corner[1], corner[2]});
    }
    return {room.data(), count};
}

}  // namespace oiw::nav

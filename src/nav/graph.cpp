#include "nav/graph.h"

#include <algorithm>
#include <map>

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
    numbers_.resize(maxTiles);
}

void Graph::add(const Tile& tile) {
    if (tile.polygons.empty()) return;
    const std::vector<uint16_t> flags(tile.polygons.size(), unreached);
    const Bounds box = tile.frame.bounds();
    dtNavMeshCreateParams source{.verts = reinterpret_cast<const uint16_t*>(tile.corners.data()),
                                 .vertCount = static_cast<int>(tile.corners.size()),
                                 .polys = reinterpret_cast<const uint16_t*>(tile.polygons.data()),
                                 .polyFlags = flags.data(),
                                 .polyAreas = tile.areas.data(),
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
    numbers_[detour.decodePolyIdTile(added)].resize(tile.polygons.size());
}

void Graph::forgetIslands() {
    for (const Island& island : islands) {
        for (const dtPolyRef polygon : island.polygons) detour.setPolyFlags(polygon, unreached);
    }
    islands.clear();
    passages.clear();
    nodeCount_ = 0;
}

void Graph::flood(dtPolyRef first) {
    Island island;
    const auto reach = [&](dtPolyRef polygon) {
        uint16_t flags = 0;
        if (dtStatusFailed(detour.getPolyFlags(polygon, &flags)) || flags == reached) return;
        detour.setPolyFlags(polygon, reached);
        numbers_[detour.decodePolyIdTile(polygon)][detour.decodePolyIdPoly(polygon)] = {
            static_cast<uint32_t>(islands.size()), nodeCount_++};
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
    seededCount_ = islands.size();
}

void Graph::keepLargestIsland() {
    if (islands.empty()) return;
    const auto smaller = [](const Island& a, const Island& b) { return a.area() < b.area(); };
    const dtPolyRef kept = std::max_element(islands.begin(), islands.end(), smaller)->polygons[0];
    forgetIslands();
    flood(kept);
    seededCount_ = 1;
}

void Graph::followPassages(std::span<const Passage> candidates) {
    constexpr std::array<float, 3> reach{24, 20, 24};
    dtNavMeshQuery query;
    OIW_ASSERT(dtStatusSucceed(query.init(&detour, 16)));
    const dtQueryFilter anything;
    const auto polygonAt = [&](Vec3 point) {
        const Vec3 feet = swapUp(point);
        Vec3 nearest{0};
        dtPolyRef polygon = 0;
        query.findNearestPoly(&feet.x, reach.data(), &anything, &polygon, &nearest.x);
        return glm::distance(nearest, feet) < reach[0] ? polygon : 0;
    };
    std::multimap<dtPolyRef, JoinedPassage> leaving;
    for (const Passage& passage : candidates) {
        const JoinedPassage joined{passage, polygonAt(passage.from), polygonAt(passage.to)};
        if (joined.from != 0 && joined.to != 0 && joined.from != joined.to)
            leaving.emplace(joined.from, joined);
    }
    // The list of islands grows meanwhile.
    for (size_t island = 0; island < islands.size(); ++island) {  // NOLINT(modernize-loop-convert)
        for (const dtPolyRef polygon : std::vector{islands[island].polygons}) {
            for (auto [at, end] = leaving.equal_range(polygon); at != end; ++at) {
                passages.push_back(at->second);
                flood(at->second.to);
            }
        }
    }
}

bool Graph::isReached(dtPolyRef polygon) const {
    uint16_t flags = 0;
    return dtStatusSucceed(detour.getPolyFlags(polygon, &flags)) && flags == reached;
}

bool Graph::isLow(dtPolyRef polygon) const {
    uint8_t area = 0;
    return dtStatusSucceed(detour.getPolyArea(polygon, &area)) && area == lowArea;
}

std::vector<Rim> Graph::rimOf(dtPolyRef polygon, float spacing) const {
    constexpr float shortestSide = 10;
    const dtMeshTile* tile = nullptr;
    const dtPoly* shape = nullptr;
    detour.getTileAndPolyByRefUnsafe(polygon, &tile, &shape);
    PolygonCorners room{};
    const std::span<const Vec3> corners = cornersOf(polygon, room);
    Vec3 middle{0};
    for (const Vec3 corner : corners) middle += corner / static_cast<float>(corners.size());
    std::vector<Rim> rims;
    for (size_t side = 0; side < corners.size(); ++side) {
        const Vec3 along = corners[(side + 1) % corners.size()] - corners[side];
        const float length = glm::length(Vec2{along});
        if (shape->neis[side] != 0 || length < shortestSide) continue;
        const Vec2 left = Vec2{-along.y, along.x} / length;
        const Vec2 outward = glm::dot(left, Vec2{middle - corners[side]}) > 0 ? -left : left;
        const int count = static_cast<int>(std::ceil(length / spacing));
        for (int index = 0; index < count; ++index) {
            const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
            rims.push_back({corners[side] + along * share, outward});
        }
    }
    return rims;
}

double Graph::area() const {
    double sum = 0;
    for (const Island& island : seededIslands()) sum += island.area();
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

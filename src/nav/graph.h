// Tiles joined into one Detour mesh, and its islands: the sets of polygons that are connected on foot.
#pragma once

#include <span>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include "nav/tile.h"

namespace oiw::nav {

using PolygonCorners = std::array<Vec3, DT_VERTS_PER_POLYGON>;

// How far from a player's feet their polygon is looked for, in Detour's axes.
inline constexpr std::array<float, 3> searchReach{40, 56, 40};

struct Island {
    std::vector<dtPolyRef> polygons;
    std::vector<double> areaUpTo;  // of each polygon and those before it

    double area() const { return areaUpTo.back(); }
};

struct Graph {
    Graph();

    // A tile without polygons, or whose place is taken, is left out.
    void add(const Tile& tile);

    // Finds the islands that hold the seeds. Only they pass `filter` afterwards.
    void findIslands(std::span<const Vec3> seeds);
    void keepLargestIsland();

    const Island& islandOf(dtPolyRef polygon) const;
    double area() const;

    // In our axes.
    // They are written to `room`.
    std::span<const Vec3> cornersOf(dtPolyRef polygon, PolygonCorners& room) const;

    dtNavMesh detour;
    dtQueryFilter filter;
    std::vector<Island> islands;

private:
    void forgetIslands();
    void flood(dtPolyRef first);

    std::vector<std::vector<uint32_t>> islandNumbers_;  // by Detour's tile and polygon
};

// As seen from above.
float triangleArea(Vec3 a, Vec3 b, Vec3 c);
double polygonArea(std::span<const Vec3> corners);

}  // namespace oiw::nav

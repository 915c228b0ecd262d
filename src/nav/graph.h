// Tiles joined into one Detour mesh, and its islands: the sets of polygons that are connected on foot.
// Passages lead from island to island, or cut a way short.
#pragma once

#include <span>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include "nav/network.h"
#include "nav/probes.h"
#include "nav/survey.h"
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

struct JoinedPassage {
    Passage passage;
    dtPolyRef from = 0;
    dtPolyRef to = 0;
};

struct Graph {
    Graph();

    // A tile without polygons, or whose place is taken, is left out.
    void add(const Tile& tile);

    // Finds the islands that hold the seeds. Only they pass `filter` afterwards.
    void findIslands(std::span<const Vec3> seeds);
    void keepLargestIsland();

    // Adds the islands that `candidates` lead to from those, and keeps the passages that can be reached.
    void followPassages(std::span<const Passage> candidates);

    bool isReached(dtPolyRef polygon) const;
    bool isLow(dtPolyRef polygon) const;
    // These two for a polygon that is reached.
    uint32_t nodeOf(dtPolyRef polygon) const { return numbersOf(polygon).node; }
    const Island& islandOf(dtPolyRef polygon) const { return islands[numbersOf(polygon).island]; }

    std::span<const Island> seededIslands() const { return std::span{islands}.first(seededCount_); }
    // Of those.
    double area() const;

    // Points on the sides that it shares with no other, at most `spacing` apart.
    std::vector<Rim> rimOf(dtPolyRef polygon, float spacing) const;

    // In our axes.
    // They are written to `room`.
    std::span<const Vec3> cornersOf(dtPolyRef polygon, PolygonCorners& room) const;

    dtNavMesh detour;
    dtQueryFilter filter;
    std::vector<Island> islands;
    std::vector<JoinedPassage> passages;
    // The Mesh makes these two last.
    Network network;
    Survey survey;

private:
    struct Numbers {
        uint32_t island = 0;
        uint32_t node = 0;
    };

    const Numbers& numbersOf(dtPolyRef polygon) const {
        return numbers_[detour.decodePolyIdTile(polygon)][detour.decodePolyIdPoly(polygon)];
    }
    void forgetIslands();
    void flood(dtPolyRef first);

    std::vector<std::vector<Numbers>> numbers_;  // by Detour's tile and polygon
    uint32_t nodeCount_ = 0;
    size_t seededCount_ = 0;
};

// As seen from above.
float triangleArea(Vec3 a, Vec3 b, Vec3 c);
double polygonArea(std::span<const Vec3> corners);

}  // namespace oiw::nav

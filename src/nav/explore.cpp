#include "nav/explore.h"

#include <set>
#include <utility>

#include "base/log.h"
#include "nav/graph.h"
#include "nav/voxels.h"

namespace oiw::nav {
namespace {

// In the steps of voxelCost: about twenty seconds of one core.
constexpr double workLimit = 4e9;

class Frontier {
public:
    void want(Vec3 point) {
        if (!isInReach(point)) return;
        const TileFrame frame = TileFrame::around(point);
        if (known_.insert(frame.index).second) wave_.push_back(frame);
    }

    // The tiles on the other side of the islands' open edges.
    void wantNeighbours(const Graph& graph) {
        for (const Island& island : graph.islands) {
            for (const dtPolyRef polygon : island.polygons) wantNeighbours(graph, polygon);
        }
    }

    std::vector<TileFrame> takeWave() { return std::exchange(wave_, {}); }

private:
    void wantNeighbours(const Graph& graph, dtPolyRef polygon) {
        // Detour counts sides in eighths of a turn from +x.
        constexpr std::array<Vec2, 4> outward{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const dtMeshTile* tile = nullptr;
        const dtPoly* shape = nullptr;
        graph.detour.getTileAndPolyByRefUnsafe(polygon, &tile, &shape);
        const Vec2 middle = (Vec2{tile->header->x, tile->header->y} + 0.5F) * tileWidth;
        for (int edge = 0; edge < shape->vertCount; ++edge) {
            if ((shape->neis[edge] & DT_EXT_LINK) == 0) continue;
            const float height = tile->verts[3 * shape->verts[edge] + 1];
            want({middle + outward[(shape->neis[edge] & 7) / 2] * tileWidth, height});
        }
    }

    std::set<TileIndex> known_;
    std::vector<TileFrame> wave_;
};

}  // namespace

std::vector<Tile> explore(const collision::World& world, std::span<const Vec3> seeds, base::Jobs& jobs) {
    Frontier frontier;
    for (const Vec3& seed : seeds) {
        for (const float x : {-searchReach[0], searchReach[0]}) {
            for (const float y : {-searchReach[2], searchReach[2]}) frontier.want(seed + Vec3{x, y, 0});
        }
    }

    Graph graph;
    std::vector<Tile> tiles;
    double work = 0;
    for (auto wave = frontier.takeWave(); !wave.empty(); wave = frontier.takeWave()) {
        std::vector<collision::Solids> solids;
        for (const TileFrame& frame : wave) {
            collision::Solids found = world.solidsIn(frame.gridBounds(), walkerMask);
            work += voxelCost(frame, found);
            if (work > workLimit || tiles.size() + solids.size() == maxTiles) break;
            solids.push_back(std::move(found));
        }

        const size_t first = tiles.size();
        tiles.resize(first + solids.size());
        jobs.forEach(solids.size(),
                     [&](size_t i) { tiles[first + i] = buildTile(wave[i], solids[i], world.geometry()); });
        if (solids.size() < wave.size()) {
            base::logWarning("the map is very large: bots keep to the part nearest its spawn points");
            break;
        }
        for (const Tile& tile : std::span{tiles}.subspan(first)) graph.add(tile);
        graph.findIslands(seeds);
        frontier.wantNeighbours(graph);
    }
    return tiles;
}

}  // namespace oiw::nav

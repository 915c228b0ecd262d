#include "nav/explore.h"

#include <algorithm>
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

    void wantAround(Vec3 point) {
        for (const float x : {-searchReach[0], searchReach[0]}) {
            for (const float y : {-searchReach[2], searchReach[2]}) want(point + Vec3{x, y, 0});
        }
    }

    // The tiles on the other side of the islands' open edges.
    void wantNeighbours(const Graph& graph) {
        for (const Island& island : graph.islands) {
            for (const dtPolyRef polygon : island.polygons) wantNeighbours(graph, polygon);
        }
    }

    bool knows(Vec3 point) const { return known_.contains(TileFrame::around(point).index); }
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

class Explorer {
public:
    Explorer(const collision::World& world, std::span<const Vec3> seeds, base::Jobs& jobs)
        : world_{world}, seeds_{seeds}, jobs_{jobs} {}

    MeshParts run() {
        // What lies beyond a map's edge may be vast, and one drop may lead there.
        constexpr size_t tilesBeyondPassages = 200;
        for (const Vec3& seed : seeds_) frontier_.wantAround(seed);
        bool whole = spread(maxTiles);
        const size_t mostTiles = std::min(parts_.tiles.size() + tilesBeyondPassages, maxTiles);
        ladders_ = findLadders(world_);
        while (findPassages()) {
            if (whole) whole = spread(mostTiles);
            if (!whole) connect();
        }
        if (!whole) base::logWarning("the map is very large: bots keep to the part nearest its spawn points");
        parts_.passages.clear();
        for (const JoinedPassage& joined : graph_.passages) parts_.passages.push_back(joined.passage);
        return std::move(parts_);
    }

private:
    void connect() {
        graph_.findIslands(seeds_);
        graph_.followPassages(parts_.passages);
    }

    // False if it met a limit.
    bool spread(size_t mostTiles) {
        std::vector<Tile>& tiles = parts_.tiles;
        for (bool whole = true;;) {
            connect();
            frontier_.wantNeighbours(graph_);
            const std::vector<TileFrame> wave = frontier_.takeWave();
            if (wave.empty() || !whole) return whole;
            std::vector<collision::Solids> solids;
            for (const TileFrame& frame : wave) {
                collision::Solids found = world_.solidsIn(frame.gridBounds(), walkerMask);
                work_ += voxelCost(frame, found);
                if (work_ > workLimit || tiles.size() + solids.size() == mostTiles) break;
                solids.push_back(std::move(found));
            }
            whole = solids.size() == wave.size();

            const size_t first = tiles.size();
            tiles.resize(first + solids.size());
            jobs_.forEach(solids.size(), [&](size_t i) {
                tiles[first + i] = buildTile(wave[i], solids[i], world_.geometry());
            });
            for (const Tile& tile : std::span{tiles}.subspan(first)) graph_.add(tile);
        }
    }

    // One of a kind is enough within a few steps.
    void keep(const Passage& passage) {
        constexpr float apart = 64;
        const bool known = std::ranges::any_of(parts_.passages, [&](const Passage& other) {
            return other.way == passage.way && glm::distance(other.from, passage.from) < apart &&
                   glm::distance(other.to, passage.to) < apart;
        });
        if ((known && passage.way != Way::Ladder) || parts_.passages.size() == maxPassages) return;
        parts_.passages.push_back(passage);
        frontier_.wantAround(passage.to);
    }

    // From the ground that has been reached since the last call. False if there are none.
    bool findPassages() {
        constexpr float spacing = 40;
        constexpr size_t mostProbes = 100'000;
        std::vector<Rim> rims;
        for (const Island& island : graph_.islands) {
            for (const dtPolyRef polygon : island.polygons) {
                if (probes_ > mostProbes || !probed_.insert(polygon).second) continue;
                for (const Rim& rim : graph_.rimOf(polygon, spacing)) rims.push_back(rim);
            }
        }
        probes_ += rims.size();
        std::vector<std::vector<Passage>> found(rims.size());
        jobs_.forEach(rims.size(), [&](size_t i) { found[i] = probeRim(world_, rims[i]); });

        const size_t before = parts_.passages.size();
        std::erase_if(ladders_, [&](const Passage& ladder) {
            const bool near = frontier_.knows(ladder.from);
            if (near) keep(ladder);
            return near;
        });
        for (const std::vector<Passage>& passages : found) {
            for (const Passage& passage : passages) keep(passage);
        }
        return parts_.passages.size() > before;
    }

    const collision::World& world_;
    std::span<const Vec3> seeds_;
    base::Jobs& jobs_;
    Frontier frontier_;
    Graph graph_;
    MeshParts parts_;
    std::vector<Passage> ladders_;  // that are not yet near
    std::set<dtPolyRef> probed_;
    size_t probes_ = 0;
    double work_ = 0;
};

}  // namespace

MeshParts explore(const collision::World& world, std::span<const Vec3> seeds, base::Jobs& jobs) {
    return Explorer{world, seeds, jobs}.run();
}

}  // namespace oiw::nav

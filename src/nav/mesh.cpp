#include "nav/mesh.h"

#include "base/log.h"
#include "nav/explore.h"
#include "nav/footing.h"
#include "nav/graph.h"
#include "nav/mesh_file.h"

namespace oiw::nav {
namespace {

std::vector<Vec3> groundSeeds(const collision::World& world, std::span<const Vec3> seeds) {
    constexpr float longestFall = 4096;
    std::vector<Vec3> grounded;
    for (const Vec3& seed : seeds) {
        if (isInReach(seed)) grounded.push_back(findFooting(world, seed, longestFall).value_or(seed));
    }
    return grounded;
}

std::optional<std::vector<Tile>> readCache(const base::Path& file, uint64_t key) {
    constexpr size_t sizeLimit = size_t{1} << 28;
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return std::nullopt;
    try {
        return readMeshFile(base::readFile(file, sizeLimit).bytes(), key, file.string());
    } catch (const base::Error& error) {
        base::logInfo("{}; building it again", error.what());
        return std::nullopt;
    }
}

void writeCache(const base::Path& file, uint64_t key, std::span<const Tile> tiles) {
    try {
        base::writeFile(file, writeMeshFile(tiles, key));
    } catch (const base::Error& error) {
        base::logWarning("the navigation mesh is not cached: {}", error.what());
    }
}

}  // namespace

Mesh::Mesh(const collision::World& world, std::span<const Vec3> seeds, base::Jobs& jobs,
           const base::Path& cacheFolder)
    : graph_{std::make_unique<Graph>()} {
    const std::vector<Vec3> starts = seeds.empty() ? guessSeeds(world) : groundSeeds(world, seeds);
    const uint64_t key = meshKey(world, starts);
    const base::Path file = cacheFolder / "navigation" / fmt::format("{:016x}.mesh", key);

    auto tiles = cacheFolder.empty() ? std::nullopt : readCache(file, key);
    cameFromCache_ = tiles.has_value();
    if (!tiles) {
        tiles = explore(world, starts, jobs);
        if (!cacheFolder.empty()) writeCache(file, key, *tiles);
    }
    for (const Tile& tile : *tiles) graph_->add(tile);
    graph_->findIslands(starts);
    if (seeds.empty()) graph_->keepLargestIsland();
}

Mesh::~Mesh() = default;
Mesh::Mesh(Mesh&& other) noexcept = default;
Mesh& Mesh::operator=(Mesh&& other) noexcept = default;

double Mesh::area() const {
    return graph_->area();
}

}  // namespace oiw::nav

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

std::optional<MeshParts> readCache(const base::Path& file, uint64_t key) {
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

void writeCache(const base::Path& file, uint64_t key, const MeshParts& parts) {
    try {
        base::writeFile(file, writeMeshFile(parts, key));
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

    auto parts = cacheFolder.empty() ? std::nullopt : readCache(file, key);
    cameFromCache_ = parts.has_value();
    if (!parts) parts = explore(world, starts, jobs);
    for (const Tile& tile : parts->tiles) graph_->add(tile);
    graph_->findIslands(starts);
    if (seeds.empty()) graph_->keepLargestIsland();
    graph_->followPassages(parts->passages);
    graph_->network = Network{*graph_};
    if (!cameFromCache_ || parts->survey.exposures.size() != graph_->network.nodes.size()) {
        parts->survey = surveyMesh(*this, world, starts, jobs);
        if (!cacheFolder.empty()) writeCache(file, key, *parts);
    }
    graph_->survey = std::move(parts->survey);
}

Mesh::~Mesh() = default;
Mesh::Mesh(Mesh&& other) noexcept = default;
Mesh& Mesh::operator=(Mesh&& other) noexcept = default;

std::span<const Lookout> Mesh::lookouts() const {
    return graph_->survey.lookouts;
}

std::vector<Passage> Mesh::passages() const {
    std::vector<Passage> all;
    for (const JoinedPassage& joined : graph_->passages) all.push_back(joined.passage);
    return all;
}

std::vector<Patch> Mesh::patches() const {
    std::vector<Patch> all;
    for (const Network::Node& node : graph_->network.nodes) {
        PolygonCorners room{};
        const std::span<const Vec3> corners = graph_->cornersOf(node.polygon, room);
        const float exposure = static_cast<float>(graph_->survey.exposures[all.size()]) / UINT8_MAX;
        all.push_back({{corners.begin(), corners.end()}, node.centre, node.low, exposure});
    }
    return all;
}

double Mesh::area() const {
    return graph_->area();
}

}  // namespace oiw::nav

#include "bots/level_mesh.h"

#include <algorithm>

#include "nav/spawns.h"

namespace oiw::bots {
namespace {

std::vector<Vec3> spawnOrigins(const sim::Level& level) {
    std::vector<Vec3> origins;
    for (const auto* points : {&level.spawns, &level.layout.starts.front(), &level.layout.starts.back()}) {
        for (const sim::SpawnPoint& point : *points) origins.push_back(point.origin);
    }
    return origins;
}

}  // namespace

nav::Mesh meshOf(const sim::Level& level, base::Jobs& jobs, const base::Path& cacheFolder) {
    return {level.collision, spawnOrigins(level), jobs, cacheFolder};
}

std::vector<sim::SpawnPoint> missingSpawns(const sim::Level& level, const nav::Mesh& mesh, size_t wanted) {
    if (level.spawns.size() >= wanted) return {};
    const size_t count = std::min(wanted - level.spawns.size(), sim::maxAddedSpawns);
    std::vector<sim::SpawnPoint> points;
    for (const auto& [origin, yaw] : nav::placeSpawns(mesh, level.collision, spawnOrigins(level), count)) {
        points.push_back({origin, yaw});
    }
    return points;
}

}  // namespace oiw::bots

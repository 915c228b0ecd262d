// The navigation mesh of a Level, and the spawn points that it adds.
#pragma once

#include "nav/mesh.h"
#include "sim/level.h"

namespace oiw::bots {

// All that can be reached from the level's spawn points.
nav::Mesh meshOf(const sim::Level& level, base::Jobs& jobs,
                 const base::Path& cacheFolder = base::cacheFolder());

// For TickInput::addedSpawns: what the level lacks of `wanted` spawn points, as far as there is room.
std::vector<sim::SpawnPoint> missingSpawns(const sim::Level& level, const nav::Mesh& mesh, size_t wanted);

}  // namespace oiw::bots

// Hashes of what a match is played on, which tell why a replay cannot be run again.
#pragma once

#include "sim/level.h"

namespace oiw::sim {

struct ContentHashes {
    uint64_t map = 0;      // its collision, spawn points and objectives
    uint64_t weapons = 0;  // their figures, and the table of penetration
};

ContentHashes hashContent(const Level& level);

}  // namespace oiw::sim

// The check that every spawn point has a way to every objective.
#pragma once

#include <string>
#include <vector>

#include "nav/mesh.h"
#include "sim/level.h"

namespace oiw::bots {

struct Reach {
    size_t spawns = 0;
    size_t objectives = 0;
    std::vector<std::string> faults;  // one line each

    // A line of totals, and then the faults.
    std::string report() const;
};

// A mode without objectives needs a way from each spawn point to the ground that most are on.
Reach checkReach(const sim::Level& level, const sim::Layout& layout, const nav::Mesh& mesh);

}  // namespace oiw::bots

// What a player learns of a map by looking at it: which ground is open, and where to wait for others.
#pragma once

#include <vector>

#include "base/jobs.h"
#include "collision/world.h"

namespace oiw::nav {

class Mesh;

// A sheltered place with a view of the ways that people take.
struct Lookout {
    Vec3 feet{0};
    std::array<Vec3, 3> watches{};  // where a head would come into view, the likeliest first
    uint32_t watchCount = 0;
    float worth = 0;  // up to 1
};

struct Survey {
    static constexpr size_t mostLookouts = 512;

    std::vector<uint8_t> exposures;  // for each node: from 0 when walled in, to 255 when open on all sides
    std::vector<Lookout> lookouts;
};

// People are taken to travel between the seeds.
Survey surveyMesh(const Mesh& mesh, const collision::World& world, std::span<const Vec3> seeds,
                  base::Jobs& jobs);

}  // namespace oiw::nav

// What bots know of a map: where to hold, and which ways to prefer. It comes from real players where there is
// lore of the map, and from its shape where there is none.
#pragma once

#include "bots/lore.h"
#include "nav/mesh.h"
#include "nav/navigator.h"
#include "sim/level.h"

namespace oiw::bots {

struct Post {
    nav::Place place;
    std::array<Vec3, 3> watches{};  // points at the height of a head
    uint32_t watchCount = 0;
    float worth = 0;
    std::optional<float> crouchShare;  // of those who were seen to hold it
};

struct Ground {
    Ground(const sim::Level& level, const nav::Mesh& mesh, const Lore& lore);

    std::vector<Post> posts;
    std::vector<float> surcharges;  // for nav::Leaning: hazards, and ground off the lanes
};

}  // namespace oiw::bots

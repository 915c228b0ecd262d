// Places on the mesh, the ways between them, and what makes one way better than another.
#pragma once

#include <span>

#include "nav/passage.h"

namespace oiw::nav {

// A point on the mesh.
struct Place {
    Vec3 point{0};
    uint32_t polygon = 0;
};

// The corners of a way.
struct Route {
    static constexpr size_t mostCorners = 128;

    std::array<Vec3, mostCorners> corners{};
    std::array<Way, mostCorners> ways{};           // of the leg that ends at each corner
    std::array<uint16_t, mostCorners> passages{};  // for Navigator::passage, where the leg is one
    size_t size = 0;
};

// Ground to keep off. Passing through it costs as much as a detour of `toll` inches.
struct Danger {
    Vec3 centre{0};
    float radius = 0;
    float toll = 0;
};

// By default, the shortest way.
struct Leaning {
    float cover = 0;    // ground that is open on all sides counts this much longer: 1 is twice
    float whimsy = 0;   // likewise the most for each part of the map, as `whim` has it
    uint32_t whim = 0;  // a seed
    std::span<const float> surcharges;  // likewise, for each of the mesh's nodes; or empty
    std::span<const Danger> dangers;
};

}  // namespace oiw::nav

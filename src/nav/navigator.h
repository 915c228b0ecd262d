// Questions about a Mesh. A Navigator holds the scratch space for its searches, so each thread needs its own.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/math.h"
#include "base/random.h"

class dtNavMeshQuery;

namespace oiw::nav {

class Mesh;
struct Graph;

// A point on the mesh.
struct Place {
    Vec3 point{0};
    uint32_t polygon = 0;
};

// The corners of a way.
struct Route {
    std::array<Vec3, 128> corners{};
    size_t size = 0;
};

class Navigator {
public:
    // The mesh must outlive it.
    explicit Navigator(const Mesh& mesh);
    ~Navigator();
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;

    // The place nearest to a player's feet, if there is one within a few steps.
    std::optional<Place> locate(Vec3 feet) const;

    // Whether one can walk from each to the other.
    bool connected(const Place& a, const Place& b) const;

    // The corners of the way after `from`; the last is `to`. It is empty where they are not connected. The
    // search is bounded, so a very long way ends early, at the point that came nearest.
    Route route(const Place& from, const Place& to);

    // How far one can walk straight along a unit vector, up to `limit`.
    float clearance(const Place& from, Vec2 direction, float limit) const;

    // Evenly spread over the whole mesh. Nothing if that is empty.
    std::optional<Place> randomPlace(base::Random& random) const;
    // Evenly spread over what is connected to `from`.
    Place randomPlace(base::Random& random, const Place& from) const;

private:
    const Graph& graph_;
    std::unique_ptr<dtNavMeshQuery> query_;
};

}  // namespace oiw::nav

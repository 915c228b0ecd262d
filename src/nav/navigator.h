// Questions about a Mesh. A Navigator holds the scratch space for its searches, so each thread needs its own.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/math.h"
#include "base/random.h"
#include "nav/route.h"

class dtNavMeshQuery;

namespace oiw::nav {

class Mesh;
class Search;
struct Graph;

class Navigator {
public:
    // The mesh must outlive it.
    explicit Navigator(const Mesh& mesh);
    ~Navigator();
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;

    // The place nearest to a player's feet, if there is one within a few steps.
    std::optional<Place> locate(Vec3 feet) const;

    // Whether there is a way from the first to the second; and one back too.
    bool leads(const Place& from, const Place& to) const;
    bool connected(const Place& a, const Place& b) const { return leads(a, b) && leads(b, a); }
    // An index into Mesh::patches.
    uint32_t nodeOf(const Place& place) const;
    // Whether one must crouch there.
    bool isLow(const Place& place) const;

    // The corners of the way after `from`; the last is `to`. It is empty where there is none. The
    // search is bounded, so a very long way ends early, at the point that came nearest.
    Route route(const Place& from, const Place& to, const Leaning& leaning = {});
    const Passage& passage(size_t number) const;

    // How far one can walk straight along a unit vector, up to `limit`.
    float clearance(const Place& from, Vec2 direction, float limit) const;

    // Evenly spread over what can be walked to from the seeds. Nothing if that is empty.
    std::optional<Place> randomPlace(base::Random& random) const;
    // Evenly spread over what can be walked to from `from`.
    Place randomPlace(base::Random& random, const Place& from) const;

private:
    // Adds the corners of a walk through `polygons`. False if the route is full.
    bool addWalk(Route& route, Vec3 from, Vec3 to, std::span<const uint32_t> polygons) const;

    const Graph& graph_;
    std::unique_ptr<Search> search_;
    std::unique_ptr<dtNavMeshQuery> query_;
};

}  // namespace oiw::nav

// Where a standing player can walk: convex polygons, made from a map's collision by Recast. Only what can be
// reached on foot from the seed points is built, so the size of the void around a map costs nothing.
// A Mesh is immutable, and any number of threads can share it. Navigator answers questions about it.
#pragma once

#include <memory>
#include <span>

#include "base/files.h"
#include "base/jobs.h"
#include "collision/world.h"

namespace oiw::nav {

struct Graph;

class Mesh {
public:
    // Without seeds, it covers the largest floor that it finds. It is read from `cacheFolder` if it has
    // been built before, and is the same either way. An empty path turns the cache off.
    Mesh(const collision::World& world, std::span<const Vec3> seeds, base::Jobs& jobs,
         const base::Path& cacheFolder = base::cacheFolder());
    ~Mesh();
    Mesh(Mesh&& other) noexcept;
    Mesh& operator=(Mesh&& other) noexcept;

    // In square inches. It is 0 for a map with nowhere to stand.
    double area() const;
    bool cameFromCache() const { return cameFromCache_; }

    const Graph& graph() const { return *graph_; }

private:
    std::unique_ptr<Graph> graph_;
    bool cameFromCache_ = false;
};

}  // namespace oiw::nav

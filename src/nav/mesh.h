// Where a player can go: convex polygons, made from a map's collision by Recast, and passages between them.
// Only what can be reached from the seed points is built, so the size of the void around a map costs nothing.
// A Mesh is immutable, and any number of threads can share it. Navigator answers questions about it.
#pragma once

#include <memory>
#include <span>

#include "base/files.h"
#include "base/jobs.h"
#include "collision/world.h"
#include "nav/passage.h"
#include "nav/survey.h"

namespace oiw::nav {

struct Graph;

// One polygon.
struct Patch {
    std::vector<Vec3> corners;
    Vec3 centre{0};
    bool low = false;
    float exposure = 0;  // up to 1
};

class Mesh {
public:
    // Without seeds, it covers the largest floor that it finds. It is read from `cacheFolder` if it has
    // been built before, and is the same either way. An empty path turns the cache off.
    Mesh(const collision::World& world, std::span<const Vec3> seeds, base::Jobs& jobs,
         const base::Path& cacheFolder = base::cacheFolder());
    ~Mesh();
    Mesh(Mesh&& other) noexcept;
    Mesh& operator=(Mesh&& other) noexcept;

    // In square inches, of what can be walked to from the seeds. It is 0 for a map with nowhere to stand.
    double area() const;
    bool cameFromCache() const { return cameFromCache_; }

    std::span<const Lookout> lookouts() const;
    std::vector<Passage> passages() const;
    // One for each node.
    std::vector<Patch> patches() const;

    const Graph& graph() const { return *graph_; }

private:
    std::unique_ptr<Graph> graph_;
    bool cameFromCache_ = false;
};

}  // namespace oiw::nav

// Casts rays at triangles, from any number of threads. The answers do not depend on how many.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "base/math.h"

namespace oiw::mapc {

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0};  // of length one
    float start = 0;
    float end = 1e7F;
};

struct RayHit {
    uint32_t triangle = 0;
    float distance = 0;
    Vec2 weights{0};  // of the second and third corners
};

class Rays {
public:
    // Three corners for each triangle.
    explicit Rays(std::span<const Vec3> corners);
    ~Rays();
    Rays(const Rays&) = delete;
    Rays& operator=(const Rays&) = delete;

    // The nearest, from either side.
    std::optional<RayHit> cast(const Ray& ray) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace oiw::mapc

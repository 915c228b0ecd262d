// A map's finished triangles, in the world.
#pragma once

#include "mapc/geometry/charts.h"

namespace oiw::mapc {

struct Triangle {
    std::array<Corner, 3> corners{};
    Vec3 normal{0};
    uint32_t material = 0;
    uint32_t model = 0;
    uint32_t chart = none;
    bool bordersSolid = false;

    // `weights` are those of the second and third corners.
    template <typename Value>
    Value at(Value Corner::*member, Vec2 weights) const {
        return corners[0].*member * (1 - weights.x - weights.y) + corners[1].*member * weights.x +
               corners[2].*member * weights.y;
    }

    Bounds bounds() const;
    float area() const;
    // The ways in which the texture's u and v grow, at right angles to `up`, and then `up` itself.
    Axes tangentSpace(Vec3 up) const;
};

struct Mesh {
    std::vector<Triangle> triangles;    // by chart; then the sky's, and the undrawn ones that block light
    std::vector<uint32_t> chartStarts;  // into them, with one more for the end
    Atlas atlas;

    std::span<const Triangle> trianglesOf(size_t chart) const {
        return std::span{triangles}.subspan(chartStarts[chart], chartStarts[chart + 1] - chartStarts[chart]);
    }
};

Mesh makeMesh(const Layout& layout, const Palette& palette, Density density, Work& work);

}  // namespace oiw::mapc

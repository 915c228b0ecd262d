// The points on a map's surfaces at which its light is measured.
#pragma once

#include "mapc/geometry/mesh.h"

namespace oiw::mapc {

struct Spot {
    uint32_t triangle = none;
    Vec2 weights{0};

    // A little above the surface.
    Vec3 position(const Mesh& mesh) const;
    Vec3 normal(const Mesh& mesh) const;
};

// Some rows of a chart's texels: one piece of work.
struct Band {
    uint32_t chart = 0;
    uint32_t firstRow = 0;
    uint32_t rowCount = 0;
};

std::vector<Band> bandsOf(const Atlas& atlas);

// A texel's four quarters are the texels of the primary lightmap. They count row by row within a chart.
struct QuarterSpot {
    uint32_t quarter = 0;
    Spot spot;
};

// `perSide` by `perSide` spots in each quarter, as far as they lie on a triangle. A quarter that only
// slivers cross gets spots on those.
std::vector<QuarterSpot> spotsIn(const Mesh& mesh, const Band& band, int perSide);

}  // namespace oiw::mapc

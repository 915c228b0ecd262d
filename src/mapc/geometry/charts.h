// Where each lit polygon lies in the lightmaps. A chart is a rectangle of texels for one sheet, or for brush
// faces that adjoin in one plane. Its polygons reach from the middle of its first texel to that of its last,
// so filtering never reads a neighbour's.
#pragma once

#include "mapc/geometry/polygon.h"

namespace oiw::mapc {

// Of the secondary lightmap's halves. The primary one has twice as many each way.
inline constexpr uint32_t pageTexels = 512;

struct Chart {
    uint32_t width = 0;
    uint32_t height = 0;
    uint32_t page = 0;
    uint32_t left = 0;
    uint32_t top = 0;
    uint32_t firstTexel = 0;  // where the charts' texels are counted one after another
};

// An edge across which the light should be the same, as it lies in two charts.
struct Seam {
    std::array<uint32_t, 2> charts{};
    std::array<Vec2, 2> starts{};
    std::array<Vec2, 2> ends{};
};

struct Atlas {
    std::vector<Chart> charts;
    std::vector<Seam> seams;
    uint32_t pageCount = 0;
    uint32_t texelCount = 0;
};

struct Density {
    float fineness = 1;      // how many texels to make each way of one that the source asks for
    size_t texelBudget = 0;  // a map that would need more gets coarser ones
};

// Sets the `chart` and `chartUv` of the drawn polygons.
Atlas makeAtlas(std::vector<Polygon>& polygons, const Palette& palette, Density density);

}  // namespace oiw::mapc

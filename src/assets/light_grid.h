// The light grid: baked light at points through a map's playable space, which lights its models.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/bulk.h"
#include "base/math.h"

namespace oiw::assets {

struct LightGridEntry {
    uint16_t colours;
    uint8_t primaryLight;
    uint8_t needsTrace;
};

// RGB for 56 directions: the shell of a 4x4x4 cube, x fastest.
using LightGridColours = std::array<std::array<uint8_t, 3>, 56>;

// Run-length coded, as zones and compiled maps both store it.
struct LightGrid {
    uint32_t sunPrimaryLight = 0;
    std::array<uint16_t, 3> mins{};
    std::array<uint16_t, 3> maxs{};
    uint32_t rowAxis = 0;
    uint32_t columnAxis = 1;
    base::Bulk<uint16_t> rowStarts;
    base::Bytes rowData;
    base::Bulk<LightGridEntry> entries;
    base::Bulk<LightGridColours> colours;
};

struct GridLight {
    // The light on surfaces that face +x, -x, +y, -y, +z and -z, on the scale of the lightmaps.
    std::array<Vec3, 6> ambient{};
    float sunVisibility = 0;  // 0 to 1
    uint8_t lamp = 0;         // the primary light other than the sun that reaches most of it, or 0
    float lampVisibility = 0;
};

// Blends the grid points around `position`. Nothing where the grid has none nearby.
std::optional<GridLight> sampleLightGrid(const LightGrid& grid, Vec3 position);

// What to use instead: the map's open-air light, or an even grey for a map without a grid.
GridLight lightOutsideGrid(const LightGrid& grid);

// Throws unless every row, entry and colour that sampling could reach is there.
void validate(const LightGrid& grid, std::string_view mapName);

}  // namespace oiw::assets

// Grid point (x, y, z) lies at (32x, 32y, 64z) - 131072. Each row along `columnAxis` starts with a
// GridRow. Runs of columns follow: a byte for how many, a byte for how many points each has, and, unless
// that is zero, the lowest point's offset from the row's first z. Entries go column by column, upwards.
#include "assets/light_grid.h"

#include <cmath>

#include "base/byte_reader.h"

namespace oiw::assets {
namespace {

constexpr float gridOffset = 131072;
constexpr uint32_t maxGridSide = 8192;  // points
constexpr uint16_t emptyGridRow = 0xFFFF;
constexpr size_t gridRowStartUnit = 4;  // bytes

// Model shaders double the grid's bytes, which leaves room for light brighter than white.
constexpr float gridColourScale = 2.0F / 255;

struct GridRow {
    uint16_t firstColumn;
    uint16_t columnCount;
    uint16_t firstZ;
    uint16_t zCount;
    uint32_t firstEntry;
};

struct GridRun {
    uint32_t columns = 0;
    uint32_t heights = 0;
    uint32_t zOffset = 0;
};

GridRun readGridRun(base::ByteReader& reader, const GridRow& row) {
    GridRun run{.columns = reader.read<uint8_t>(), .heights = reader.read<uint8_t>()};
    if (run.heights != 0) run.zOffset = row.zCount > 255 ? reader.read<uint16_t>() : reader.read<uint8_t>();
    return run;
}

// The differences below wrap around for a point before the start, and so fail the same tests as one
// past the end.
std::optional<LightGridEntry> findGridEntry(const LightGrid& grid, const std::array<uint32_t, 3>& point) {
    const uint32_t rowIndex = point[grid.rowAxis] - grid.mins[grid.rowAxis];
    if (rowIndex >= grid.rowStarts.size() || grid.rowStarts[rowIndex] == emptyGridRow) return std::nullopt;

    base::ByteReader reader{grid.rowData.bytes(), {}};
    reader.take(grid.rowStarts[rowIndex] * gridRowStartUnit);
    const auto row = reader.read<GridRow>();
    uint32_t column = point[grid.columnAxis] - row.firstColumn;
    if (column >= row.columnCount) return std::nullopt;

    size_t firstEntry = row.firstEntry;
    GridRun run = readGridRun(reader, row);
    while (column >= run.columns) {
        column -= run.columns;
        firstEntry += size_t{run.columns} * run.heights;
        run = readGridRun(reader, row);
    }
    const uint32_t height = point[2] - row.firstZ - run.zOffset;
    if (height >= run.heights) return std::nullopt;
    return grid.entries[firstEntry + size_t{column} * run.heights + height];
}

// For each of the six axis directions, the four colours in the middle of that face of the cube.
constexpr auto gridFaceMiddles = [] {
    std::array<std::array<uint8_t, 4>, 6> middles{};
    std::array<size_t, 6> found{};
    uint8_t shellIndex = 0;
    for (int cell = 0; cell < 64; ++cell) {
        int outerAxes = 0;
        size_t face = 0;
        for (size_t axis = 0; axis < 3; ++axis) {
            const int coordinate = (cell >> (2 * axis)) & 3;
            if (coordinate != 0 && coordinate != 3) continue;
            ++outerAxes;
            face = 2 * axis + (coordinate == 0 ? 1 : 0);
        }
        if (outerAxes == 1) middles[face][found[face]++] = shellIndex;
        if (outerAxes > 0) ++shellIndex;
    }
    return middles;
}();

void addGridColours(GridLight& light, const LightGridColours& colours, float weight) {
    for (size_t face = 0; face < gridFaceMiddles.size(); ++face) {
        for (const uint8_t index : gridFaceMiddles[face]) {
            const auto [red, green, blue] = colours[index];
            light.ambient[face] += Vec3{red, green, blue} * (weight * gridColourScale / 4);
        }
    }
}

void validateGridRow(const LightGrid& grid, uint16_t start, std::string_view mapName) {
    base::ByteReader reader{grid.rowData.bytes(), fmt::format("{}: light grid", mapName)};
    reader.take(start * gridRowStartUnit);
    const auto row = reader.read<GridRow>();
    if (row.columnCount > maxGridSide)
        reader.fail("a row has {} columns, limit {}", row.columnCount, maxGridSide);

    size_t entryEnd = row.firstEntry;
    for (uint32_t column = 0; column < row.columnCount;) {
        const GridRun run = readGridRun(reader, row);
        if (run.columns == 0) reader.fail("a run has no columns");
        column += run.columns;
        entryEnd += size_t{run.columns} * run.heights;
    }
    if (entryEnd > grid.entries.size())
        reader.fail("a row needs {} entries of {}", entryEnd, grid.entries.size());
}

}  // namespace

std::optional<GridLight> sampleLightGrid(const LightGrid& grid, Vec3 position) {
    const Vec3 inPoints = (position + gridOffset) / Vec3{32, 32, 64};
    const auto isOnGrid = [](float at) { return at >= 0 && at < static_cast<float>(maxGridSide); };
    if (grid.entries.empty() || !isOnGrid(inPoints.x) || !isOnGrid(inPoints.y) || !isOnGrid(inPoints.z))
        return std::nullopt;

    GridLight light;
    float totalWeight = 0;
    for (uint32_t corner = 0; corner < 8; ++corner) {
        std::array<uint32_t, 3> point{};
        float weight = 1;
        for (int axis = 0; axis < 3; ++axis) {
            point[axis] = static_cast<uint32_t>(inPoints[axis]) + ((corner >> axis) & 1);
            weight *= 1 - std::abs(inPoints[axis] - static_cast<float>(point[axis]));
        }
        const auto entry = findGridEntry(grid, point);
        if (!entry) continue;
        // A point at the cell's far side still serves when the near ones are missing, as inside a wall.
        weight = std::max(weight, 1e-5F);
        addGridColours(light, grid.colours[entry->colours], weight);
        if (entry->primaryLight == grid.sunPrimaryLight) {
            if (entry->primaryLight != 0) light.sunVisibility += weight;
        } else if (entry->primaryLight == light.lamp) {
            if (light.lamp != 0) light.lampVisibility += weight;
        } else if (entry->primaryLight != 0 && weight > light.lampVisibility) {
            light.lamp = entry->primaryLight;
            light.lampVisibility = weight;
        }
        totalWeight += weight;
    }
    if (totalWeight == 0) return std::nullopt;

    for (Vec3& colour : light.ambient) colour /= totalWeight;
    light.sunVisibility /= totalWeight;
    light.lampVisibility /= totalWeight;
    return light;
}

GridLight lightOutsideGrid(const LightGrid& grid) {
    constexpr size_t openAirColours = 1;  // the light compiler puts them there
    GridLight light{.sunVisibility = 1};
    if (!grid.entries.empty() && grid.colours.size() > openAirColours) {
        addGridColours(light, grid.colours[openAirColours], 1);
    } else {
        light.ambient = {Vec3{0.62F}, Vec3{0.55F}, Vec3{0.68F}, Vec3{0.5F}, Vec3{0.75F}, Vec3{0.4F}};
    }
    return light;
}

void validate(const LightGrid& grid, std::string_view mapName) {
    if (grid.entries.empty()) return;
    if (grid.rowAxis > 1 || grid.columnAxis != 1 - grid.rowAxis)
        base::fail("{}: the light grid's axes are {} and {}, not x and y", mapName, grid.rowAxis,
                   grid.columnAxis);
    if (grid.rowStarts.size() > maxGridSide)
        base::fail("{}: the light grid has {} rows, limit {}", mapName, grid.rowStarts.size(), maxGridSide);
    for (const uint16_t start : grid.rowStarts) {
        if (start != emptyGridRow) validateGridRow(grid, start, mapName);
    }
    for (const LightGridEntry entry : grid.entries) {
        if (entry.colours >= grid.colours.size())
            base::fail("{}: the light grid uses colours {} of {}", mapName, entry.colours,
                       grid.colours.size());
    }
}

}  // namespace oiw::assets

// Grid point (x, y, z) lies at (32x, 32y, 64z) - 131072. Each row along `columnAxis` starts with a
// GridRow. Runs of columns follow: a byte for how many, a byte for how many points each has, and, unless
// that is zero, the lowest point's offset from the row's first z. Entries go column by column, upwards.
#include "assets/light_grid.h"

#include <cmath>
#include <cstring>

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

// The points of one column.
struct GridColumn {
    size_t firstEntry = 0;
    uint32_t firstZ = 0;
    uint32_t heights = 0;
};

// Column `first` of a row and the one after it, in one walk along its runs, which `validate` has vouched for.
// The differences below wrap around for a point before the start, and so fail the same tests as one past the
// end.
std::array<GridColumn, 2> findGridColumns(const LightGrid& grid, uint32_t rowPoint, uint32_t first) {
    std::array<GridColumn, 2> columns{};
    const uint32_t rowIndex = rowPoint - grid.mins[grid.rowAxis];
    if (rowIndex >= grid.rowStarts.size() || grid.rowStarts[rowIndex] == emptyGridRow) return columns;

    const uint8_t* run = grid.rowData.bytes().data() + grid.rowStarts[rowIndex] * gridRowStartUnit;
    GridRow row{};
    std::memcpy(&row, run, sizeof(row));
    run += sizeof(row);
    const bool hasWideOffsets = row.zCount > 255;
    size_t runEntry = row.firstEntry;
    uint32_t runColumn = 0;
    for (uint32_t i = 0; i < columns.size(); ++i) {
        const uint32_t column = first + i - row.firstColumn;
        if (column >= row.columnCount) continue;
        while (column >= runColumn + run[0]) {
            runColumn += run[0];
            runEntry += size_t{run[0]} * run[1];
            run += run[1] == 0 ? 2 : hasWideOffsets ? 4 : 3;
        }
        if (run[1] == 0) continue;
        const uint32_t zOffset = run[2] + (hasWideOffsets ? run[3] * 256U : 0U);
        columns[i] = {runEntry + size_t{column - runColumn} * run[1], row.firstZ + zOffset, run[1]};
    }
    return columns;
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
        glm::ivec3 sum{0};
        for (const uint8_t index : gridFaceMiddles[face])
            sum += glm::ivec3{colours[index][0], colours[index][1], colours[index][2]};
        light.ambient[face] += Vec3{sum} * (weight * gridColourScale / 4);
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

    const auto firstRow = static_cast<uint32_t>(inPoints[static_cast<int>(grid.rowAxis)]);
    const auto firstColumn = static_cast<uint32_t>(inPoints[static_cast<int>(grid.columnAxis)]);
    const std::array rows{findGridColumns(grid, firstRow, firstColumn),
                          findGridColumns(grid, firstRow + 1, firstColumn)};
    GridLight light;
    float totalWeight = 0;
    for (uint32_t corner = 0; corner < 8; ++corner) {
        std::array<uint32_t, 3> point{};
        float weight = 1;
        for (int axis = 0; axis < 3; ++axis) {
            point[axis] = static_cast<uint32_t>(inPoints[axis]) + ((corner >> axis) & 1);
            weight *= 1 - std::abs(inPoints[axis] - static_cast<float>(point[axis]));
        }
        const GridColumn& column = rows[point[grid.rowAxis] - firstRow][point[grid.columnAxis] - firstColumn];
        const uint32_t height = point[2] - column.firstZ;
        if (height >= column.heights) continue;
        const LightGridEntry entry = grid.entries[column.firstEntry + height];
        // A point at the cell's far side still serves when the near ones are missing, as inside a wall.
        weight = std::max(weight, 1e-5F);
        addGridColours(light, grid.colours[entry.colours], weight);
        if (entry.primaryLight == grid.sunPrimaryLight) {
            if (entry.primaryLight != 0) light.sunVisibility += weight;
        } else if (entry.primaryLight == light.lamp) {
            if (light.lamp != 0) light.lampVisibility += weight;
        } else if (entry.primaryLight != 0 && weight > light.lampVisibility) {
            light.lamp = entry.primaryLight;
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

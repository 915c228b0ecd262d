#include "mapc/geometry/sheet.h"

#include <algorithm>

namespace oiw::mapc {
namespace {

// A grid's columns or, transposed, its rows.
using GridLine = std::vector<SheetPoint>;
using GridLines = std::vector<GridLine>;

constexpr size_t maxGridLines = 257;
constexpr float longestCurveStep = 999;
constexpr float straightEnough = 0.1F;

GridLine halfway(const GridLine& a, const GridLine& b) {
    GridLine line;
    for (size_t i = 0; i < a.size(); ++i)
        line.push_back({(a[i].position + b[i].position) / 2.0F, (a[i].uv + b[i].uv) / 2.0F,
                        (a[i].colour + b[i].colour) / 2.0F});
    return line;
}

GridLines transposed(const GridLines& lines) {
    GridLines result(lines.front().size());
    for (const GridLine& line : lines) {
        for (size_t i = 0; i < line.size(); ++i) result[i].push_back(line[i]);
    }
    return result;
}

// Whether `test` holds for any three points across the lines around `middle`.
template <typename Test>
bool anyAcross(const GridLines& lines, size_t middle, Test test) {
    for (size_t i = 0; i < lines[middle].size(); ++i) {
        if (test(lines[middle - 1][i].position, lines[middle][i].position, lines[middle + 1][i].position))
            return true;
    }
    return false;
}

// Halves each Bezier piece until it is flat enough. Every other line remains a control line.
void divideCurve(GridLines& lines, float tolerance) {
    const auto bends = [&](Vec3 a, Vec3 b, Vec3 c) {
        return glm::length(a + c - b - b) / 4 > tolerance ||
               std::max(glm::distance(a, b), glm::distance(b, c)) > longestCurveStep;
    };
    for (size_t middle = 1; middle < lines.size(); middle += 2) {
        while (lines.size() < maxGridLines && anyAcross(lines, middle, bends)) {
            const GridLine before = halfway(lines[middle - 1], lines[middle]);
            const GridLine after = halfway(lines[middle], lines[middle + 1]);
            lines[middle] = after;
            lines.insert(lines.begin() + static_cast<ptrdiff_t>(middle), {before, halfway(before, after)});
        }
    }
}

void settleOnCurve(GridLines& lines) {
    for (size_t middle = 1; middle < lines.size(); middle += 2)
        lines[middle] =
            halfway(halfway(lines[middle - 1], lines[middle]), halfway(lines[middle], lines[middle + 1]));
}

void dropStraightLines(GridLines& lines) {
    const auto strays = [](Vec3 a, Vec3 b, Vec3 c) {
        const Vec3 along = normalizeOrZero(c - a);
        return glm::distance(b, a + along * glm::dot(b - a, along)) >= straightEnough;
    };
    for (size_t middle = 1; middle + 1 < lines.size();) {
        if (anyAcross(lines, middle, strays)) {
            ++middle;
        } else {
            lines.erase(lines.begin() + static_cast<ptrdiff_t>(middle));
        }
    }
}

void unroll(GridLines& lines, int axis) {
    float travelled = 0;
    for (size_t line = 1; line < lines.size(); ++line) {
        float widest = 0;
        for (size_t i = 0; i < lines[line].size(); ++i)
            widest = std::max(widest, glm::distance(lines[line - 1][i].position, lines[line][i].position));
        travelled += widest;
        for (SheetPoint& point : lines[line]) point.unrolled[axis] = travelled;
    }
}

// Applies `step` to the columns and then to the rows.
template <typename Step>
void bothWays(GridLines& lines, Step step) {
    for (int axis = 0; axis < 2; ++axis) {
        step(lines, axis);
        lines = transposed(lines);
    }
}

void addTriangle(Sheet& sheet, std::array<uint32_t, 3> corners) {
    const auto at = [&](size_t i) { return sheet.points[corners[i]].position; };
    if (glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) > 1e-3F) sheet.triangles.push_back(corners);
}

}  // namespace

Sheet makeSheet(const formats::map::Patch& patch, const Placement& placement, Palette& palette,
                const Place& place) {
    GridLines columns(patch.columns);
    for (size_t i = 0; i < patch.points.size(); ++i) {
        const auto& [position, uv, colour, turnsEdge] = patch.points[i];
        columns[i / patch.rows].push_back(
            {Vec3{placement.apply(position)}, uv, {colour[0], colour[1], colour[2], colour[3]}});
    }
    if (patch.isCurve) {
        bothWays(columns,
                 [&](GridLines& lines, int) { divideCurve(lines, std::max(patch.tolerance, 1.0F)); });
        bothWays(columns, [](GridLines& lines, int) { settleOnCurve(lines); });
        bothWays(columns, [](GridLines& lines, int) { dropStraightLines(lines); });
    }
    bothWays(columns, unroll);

    const uint32_t material = palette.material(patch.material, place);
    Sheet sheet{.material = material,
                .contents = contentsOf(patch.traits, palette[material].contents),
                .texelInches = patch.sampleSize > 0 ? std::clamp(2 * patch.sampleSize, 2.0F, 4096.0F) : 32,
                .smooth = patch.smooth};
    for (const GridLine& column : columns)
        sheet.points.insert(sheet.points.end(), column.begin(), column.end());
    const auto rows = static_cast<uint32_t>(columns.front().size());
    for (uint32_t own = 0; own + rows < sheet.points.size(); ++own) {
        if (own % rows == rows - 1) continue;
        const uint32_t next = own + rows;
        if (!patch.isCurve && patch.points[own].turnsEdge) {
            addTriangle(sheet, {own, own + 1, next + 1});
            addTriangle(sheet, {own, next + 1, next});
        } else {
            addTriangle(sheet, {own, own + 1, next});
            addTriangle(sheet, {own + 1, next + 1, next});
        }
    }
    return sheet;
}

}  // namespace oiw::mapc

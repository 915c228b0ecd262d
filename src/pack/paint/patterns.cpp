#include "pack/paint/patterns.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace oiw::pack {
namespace {

// One of several independent random numbers for a point of a lattice.
float latticeRandom(uint32_t seed, int x, int y, uint32_t which) {
    return hashToUnit((seed * 0x632BE5ABU) + (static_cast<uint32_t>(x) * 0x8DA6B343U) +
                      (static_cast<uint32_t>(y) * 0xD8163841U) + (which * 0xCB1AB31FU));
}

// Where a texel lies in a lattice, along one axis.
struct LatticePlace {
    int cell = 0;
    float fraction = 0;
    float eased = 0;
};

std::vector<LatticePlace> latticePlaces(int texels, int cells, float phase) {
    std::vector<LatticePlace> places;
    for (int i = 0; i < texels; ++i) {
        const float position =
            ((static_cast<float>(i) + 0.5F) * static_cast<float>(cells) / static_cast<float>(texels)) + phase;
        const int cell = floorToInt(position);
        const float t = position - static_cast<float>(cell);
        places.push_back({cell % cells, t, t * t * t * ((t * ((6 * t) - 15)) + 10)});
    }
    return places;
}

// Gradient noise separates: along one line of the lattice it is `value + slope * dy`. So the costly
// part is done once a line, and each row of texels only blends two such lines.
struct NoiseLine {
    std::vector<float> value;
    std::vector<float> slope;
};

NoiseLine noiseLine(std::span<const LatticePlace> columns, int cells, int line, uint32_t seed) {
    std::vector<float> gradientX(static_cast<size_t>(cells) + 1);
    std::vector<float> gradientY(gradientX.size());
    for (int i = 0; i < cells; ++i) {
        gradientX[i] = (2 * latticeRandom(seed, i, line, 0)) - 1;
        gradientY[i] = (2 * latticeRandom(seed, i, line, 1)) - 1;
    }
    gradientX.back() = gradientX.front();
    gradientY.back() = gradientY.front();

    NoiseLine result{std::vector<float>(columns.size()), std::vector<float>(columns.size())};
    for (size_t x = 0; x < columns.size(); ++x) {
        const auto cell = static_cast<size_t>(columns[x].cell);
        const float left = gradientX[cell] * columns[x].fraction;
        const float right = gradientX[cell + 1] * (columns[x].fraction - 1);
        result.value[x] = left + ((right - left) * columns[x].eased);
        result.slope[x] = gradientY[cell] + ((gradientY[cell + 1] - gradientY[cell]) * columns[x].eased);
    }
    return result;
}

void addOctave(Plane& plane, Size cells, float strength, uint32_t seed) {
    // The noise is zero on its lattice; a random phase keeps the octaves' zeros apart.
    const auto columns = latticePlaces(plane.size().width, cells.width, latticeRandom(seed, 0, 0, 2));
    const auto rows = latticePlaces(plane.size().height, cells.height, latticeRandom(seed, 0, 0, 3));
    int line = -2;
    NoiseLine upper;
    NoiseLine lower;
    for (int y = 0; y < plane.size().height; ++y) {
        const LatticePlace place = rows[y];
        if (place.cell != line) {
            upper = place.cell == line + 1 ? lower : noiseLine(columns, cells.width, place.cell, seed);
            lower = noiseLine(columns, cells.width, (place.cell + 1) % cells.height, seed);
            line = place.cell;
        }
        float* out = plane.row(y);
        for (size_t x = 0; x < columns.size(); ++x) {
            const float above = upper.value[x] + (upper.slope[x] * place.fraction);
            const float below = lower.value[x] + (lower.slope[x] * (place.fraction - 1));
            out[x] += strength * (above + ((below - above) * place.eased));
        }
    }
}

struct CellPoint {
    float x = 0;
    float y = 0;
    float id = 0;
};

// The grid's points with a wrapped border of one square all round, row by row.
std::vector<CellPoint> borderedCellPoints(Size cells, uint32_t seed) {
    std::vector<CellPoint> points;
    for (int y = -1; y <= cells.height; ++y) {
        for (int x = -1; x <= cells.width; ++x) {
            const auto random = [&](uint32_t which) {
                return latticeRandom(seed, (x + cells.width) % cells.width, (y + cells.height) % cells.height,
                                     which);
            };
            // Away from the square's sides, so that the nearest two points are among the nine searched.
            points.push_back({static_cast<float>(x) + 0.1F + (0.8F * random(0)),
                              static_cast<float>(y) + 0.1F + (0.8F * random(1)), random(2)});
        }
    }
    return points;
}

Pieces emptyPieces(Size size) {
    return {Plane::filled(size, 0), Plane::filled(size, 0), Plane::filled(size, 0), Plane::filled(size, 0)};
}

}  // namespace

float sineOfTurns(float turns) {
    const float t = turns - static_cast<float>(floorToInt(turns + 0.5F));
    const float parabola = 8 * t * (1 - (2 * std::abs(t)));
    return parabola * (0.775F + (0.225F * std::abs(parabola)));
}

Plane fractalNoise(Size size, Size cells, int octaves, float persistence, uint32_t seed) {
    Plane plane = Plane::filled(size, 0);
    float strength = 1.6F;  // brings one octave's peaks near 1
    for (int octave = 0; octave < octaves; ++octave) {
        addOctave(plane, cells, strength, (seed * 16) + static_cast<uint32_t>(octave));
        cells = {std::min(cells.width * 2, size.width), std::min(cells.height * 2, size.height)};
        strength *= persistence;
    }
    return plane;
}

Plane whiteNoise(Size size, uint32_t seed) {
    Plane plane(size);
    for (int y = 0; y < size.height; ++y) {
        float* out = plane.row(y);
        for (int x = 0; x < size.width; ++x) {
            out[x] = (2 * latticeRandom(seed, x, y, 0)) - 1;
        }
    }
    return plane;
}

Pieces voronoiCells(Size size, Size cells, uint32_t seed) {
    const std::vector<CellPoint> points = borderedCellPoints(cells, seed);
    const auto columns = latticePlaces(size.width, cells.width, 0);
    const auto rows = latticePlaces(size.height, cells.height, 0);
    Pieces pieces = emptyPieces(size);
    for (int y = 0; y < size.height; ++y) {
        const LatticePlace row = rows[y];
        for (int x = 0; x < size.width; ++x) {
            const LatticePlace column = columns[x];
            CellPoint nearest;
            float first = 100;  // squared distances
            float second = 100;
            for (int neighbour = 0; neighbour < 9; ++neighbour) {
                const int index =
                    ((row.cell + (neighbour / 3)) * (cells.width + 2)) + column.cell + (neighbour % 3);
                const CellPoint& point = points[index];
                const float dx = static_cast<float>(column.cell) + column.fraction - point.x;
                const float dy = static_cast<float>(row.cell) + row.fraction - point.y;
                const float distance = (dx * dx) + (dy * dy);
                second = std::min(second, std::max(first, distance));
                if (distance < first) {
                    first = distance;
                    nearest = {dx, dy, point.id};
                }
            }
            pieces.edge.row(y)[x] = std::sqrt(second) - std::sqrt(first);
            pieces.id.row(y)[x] = nearest.id;
            pieces.x.row(y)[x] = nearest.x;
            pieces.y.row(y)[x] = nearest.y;
        }
    }
    return pieces;
}

Pieces scatterEllipses(Size size, const ScatterSettings& settings, uint32_t seed) {
    Pieces pieces = emptyPieces(size);
    for (int piece = 0; piece < settings.count; ++piece) {
        const auto random = [&](uint32_t which) { return latticeRandom(seed, piece, 0, which); };
        const int centreX = floorToInt(random(0) * static_cast<float>(size.width));
        const int centreY = floorToInt(random(1) * static_cast<float>(size.height));
        const float halfLength = settings.length * (0.25F + (0.25F * random(2)));
        const float halfWidth = settings.width * (0.25F + (0.25F * random(2)));
        const float lean = settings.spread * ((2 * random(3)) - 1);
        const float sine = sineOfTurns(lean);
        const float cosine = sineOfTurns(lean + 0.25F);
        const int reachX = floorToInt(std::abs(sine * halfLength) + std::abs(cosine * halfWidth));
        const int reachY = floorToInt(std::abs(cosine * halfLength) + std::abs(sine * halfWidth));
        for (int dy = -reachY; dy <= reachY; ++dy) {
            for (int dx = -reachX; dx <= reachX; ++dx) {
                const float across =
                    ((static_cast<float>(dx) * cosine) + (static_cast<float>(dy) * sine)) / halfWidth;
                const float along =
                    ((static_cast<float>(dy) * cosine) - (static_cast<float>(dx) * sine)) / halfLength;
                const float inside = 1 - (across * across) - (along * along);
                if (inside > 0) {
                    const int x = (centreX + dx) & (size.width - 1);
                    const int y = (centreY + dy) & (size.height - 1);
                    pieces.edge.row(y)[x] = inside;
                    pieces.id.row(y)[x] = static_cast<float>(piece + 1) / static_cast<float>(settings.count);
                    pieces.x.row(y)[x] = across;
                    pieces.y.row(y)[x] = along;
                }
            }
        }
    }
    return pieces;
}

Plane outlineDistance(const Plane& x, const Plane& y, std::span<const float> points, bool closed) {
    const size_t corners = points.size() / 2;
    const auto distance = [&](float px, float py) {
        float nearest = 1e18F;
        bool inside = false;
        for (size_t i = closed ? 0 : 1; i < corners; ++i) {
            const size_t before = i == 0 ? corners - 1 : i - 1;
            const float sideX = points[2 * before] - points[2 * i];
            const float sideY = points[(2 * before) + 1] - points[(2 * i) + 1];
            const float dx = px - points[2 * i];
            const float dy = py - points[(2 * i) + 1];
            const float t =
                clampTo(((dx * sideX) + (dy * sideY)) / ((sideX * sideX) + (sideY * sideY) + 1e-12F), 0, 1);
            const float offX = dx - (t * sideX);
            const float offY = dy - (t * sideY);
            nearest = std::min(nearest, (offX * offX) + (offY * offY));
            // A ray to the right crosses the outline an odd number of times from inside.
            if ((dy < 0) != (dy < sideY) && dx < sideX * dy / sideY) inside = !inside;
        }
        return closed && inside ? -std::sqrt(nearest) : std::sqrt(nearest);
    };
    return mapPlanes(distance, x, y);
}

}  // namespace oiw::pack

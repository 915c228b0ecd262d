// The raw patterns from which recipes start. All but the outlines tile without a seam, and equal
// seeds give equal texels.
#pragma once

#include <cstdint>
#include <span>

#include "pack/paint/plane.h"

namespace oiw::pack {

// A well-mixed number from 0 up to 1 for each key.
inline float hashToUnit(uint32_t key) {
    key = (key ^ (key >> 16U)) * 0x9E3779B1U;
    key = (key ^ (key >> 15U)) * 0x85EBCA77U;
    key = (key ^ (key >> 13U)) * 0xC2B2AE3DU;
    return static_cast<float>(static_cast<int>(key >> 8U)) / 16777216.0F;
}

// The sine of an angle given in turns, to 0.1%. Unlike the C library's, it is the same everywhere.
float sineOfTurns(float turns);

// Gradient noise, mostly within -1 to 1. The first octave has `cells` bumps across and down; each
// further one has twice as many, and `persistence` times the strength.
Plane fractalNoise(Size size, Size cells, int octaves, float persistence, uint32_t seed);

// Each texel at random from -1 to 1.
Plane whiteNoise(Size size, uint32_t seed);

// A surface divided into pieces.
struct Pieces {
    Plane edge;  // 0 on a piece's outline, rising inwards
    Plane id;    // from 0 to 1, the same all over a piece
    Plane x;     // the position within the piece, about 0 at its middle
    Plane y;
};

// Irregular cells around one random point in each square of a grid (a Voronoi diagram).
Pieces voronoiCells(Size size, Size cells, uint32_t seed);

struct ScatterSettings {
    int count = 0;
    float length = 0;  // texels; each piece has from half of this size to all of it
    float width = 0;
    float spread = 0;  // turns by which a piece may lean either way from upright
};

// Overlapping ellipses: pebbles, leaves, blades, scratches. Here `id` is the order of laying, so it
// also tells depth, and `x` and `y` run from -1 to 1 across and along a piece.
Pieces scatterEllipses(Size size, const ScatterSettings& settings, uint32_t seed);

// The distance from (x, y) to a line through `points`, which alternate x and y. A closed outline is
// a polygon, and inside it the distance is negative.
Plane outlineDistance(const Plane& x, const Plane& y, std::span<const float> points, bool closed);

}  // namespace oiw::pack

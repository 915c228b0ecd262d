// The shape of a letter: strokes of even weight, with sharp or rounded corners.
#pragma once

#include <span>
#include <vector>

#include "base/math.h"
#include "pack/source.h"

namespace oiw::pack {

struct StrokePoint {
    Vec2 at{0};
    bool rounded = false;
};

struct Stroke {
    std::vector<StrokePoint> points;  // at least one
    bool closed = false;
};

inline constexpr float maxStrokeCoordinate = 32;

// Reads `stroke X,Y X,Y~ ... [o]`.
Stroke readStroke(const Statement& statement);

// A straight piece of a stroke. A rounded end is a half circle. Any other is cut level or upright,
// as type is, which also makes square corners where two pieces meet.
struct StrokeSegment {
    StrokePoint from;
    StrokePoint to;
};

// `corner` is how far along its two sides a rounded corner reaches at most.
std::vector<StrokeSegment> flattenStroke(const Stroke& stroke, float corner);

// Negative within the ink.
float distanceToInk(std::span<const StrokeSegment> segments, float halfWeight, Vec2 point);

}  // namespace oiw::pack

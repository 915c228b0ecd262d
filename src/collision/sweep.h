// One trace under way: the moving shape, and the first thing that it has met so far. The arithmetic is
// in doubles, because 100,000 inches from the origin a float has few bits left for the surface gap.
#pragma once

#include <algorithm>
#include <cmath>

#include "collision/geometry.h"

namespace oiw::collision {

using Point = glm::dvec3;

// How far a move may end inside the surface gap without being stopped. Positions are floats, so a move
// along a slope is never quite parallel to it.
inline constexpr double gapSlack = 1.0 / 64;

// Whether a move whose distance from a surface goes from `from` to `to` is stopped by it.
inline bool closesIn(double from, double to) {
    return to < std::min(from, surfaceGap - gapSlack);
}

struct Sweep {
    // A ray is a hull of no size.
    Sweep(Vec3 from, Vec3 to, Hull hull)
        : radius{hull.radius},
          halfAxis{std::max(hull.height / 2.0 - radius, 0.0)},
          start{Point{from} + Point{0, 0, radius + halfAxis}},
          delta{Point{to} - Point{from}} {}

    // How far the capsule reaches from its centre against a plane.
    double reach(const Point& normal) const { return radius + halfAxis * std::abs(normal.z); }

    // The trace, once all solids have been tried.
    Trace finish(Vec3 from, Vec3 to) const {
        Trace trace = result;
        if (trace.allSolid) return {0, from, Vec3{0}, 0, trace.contents, trace.owner, true, true};
        trace.end = trace.hit() ? Vec3{Point{from} + delta * static_cast<double>(trace.fraction)} : to;
        return trace;
    }

    double radius;
    double halfAxis;  // from the capsule's centre to those of its two spheres
    Point start;      // of the centre
    Point delta;

    // When the first contact happens. It is negative for a surface whose gap the trace starts in, so
    // that of several such surfaces the nearest counts.
    double contactTime = 1;
    Trace result;  // without its end
};

void clipToBrush(Sweep& sweep, const Brush& brush, std::span<const Side> sides);
void clipToBrush(Sweep& sweep, const Brush& brush, std::span<const Side> sides, const Transform& placement);
void clipRayToTriangle(Sweep& sweep, const Triangle& triangle);
void clipHullToTriangle(Sweep& sweep, const Triangle& triangle);

}  // namespace oiw::collision

// Convex polygons and the planes that cut them. In doubles, since a map may be a million inches wide.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "base/math.h"

namespace oiw::base {

using Point = glm::dvec3;

struct Plane {
    Point normal{0};
    double distance = 0;

    // Positive in front.
    double heightOf(const Point& point) const { return glm::dot(normal, point) - distance; }
    Plane flipped() const { return {-normal, -distance}; }
};

// A polygon's corners, clockwise when seen from its front.
using Winding = std::vector<Point>;

// The parts in front of the plane and behind it. A corner within `tolerance` of the plane belongs to both,
// and a polygon that lies in the plane counts as behind it.
std::pair<Winding, Winding> split(const Winding& winding, const Plane& plane, double tolerance);

// One face of the solid that lies behind all the planes. Empty if that plane does not touch the solid.
// Where the solid is open, the face reaches beyond `faceReach` from the origin.
inline constexpr double faceReach = 1 << 22;
Winding faceOf(std::span<const Plane> planes, size_t index);

double areaOf(const Winding& winding);
Bounds boundsOf(const Winding& winding);

// Two unit vectors at right angles to `normal`, whose cross product is `normal`.
std::pair<Point, Point> planeAxes(const Point& normal);

// The least convex polygon around points that lie in a plane.
Winding convexHull(const std::vector<Point>& points, const Point& normal);

}  // namespace oiw::base

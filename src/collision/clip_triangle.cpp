// Against triangles the hull is a true capsule, so it rolls over their edges and corners.
#include <limits>

#include "collision/sweep.h"

namespace oiw::collision {
namespace {

// Relative to the centre of the moving shape.
using Corners = std::array<Point, 3>;

Corners cornersFrom(const Triangle& triangle, const Point& centre) {
    return {Point{triangle.corners[0]} - centre, Point{triangle.corners[1]} - centre,
            Point{triangle.corners[2]} - centre};
}

// Whether the line through `point` along `direction` passes through the triangle from its front. Two
// triangles compute exactly opposite numbers for an edge that they share, so no line slips between them.
bool pierces(const Corners& corners, const Point& point, const Point& direction) {
    const Point a = corners[0] - point;
    const Point b = corners[1] - point;
    const Point c = corners[2] - point;
    return glm::dot(glm::cross(a, b), direction) >= 0 && glm::dot(glm::cross(b, c), direction) >= 0 &&
           glm::dot(glm::cross(c, a), direction) >= 0;
}

// The shortest step from the edge to the capsule's axis.
Point stepFromEdge(const Point& from, const Point& to, double halfAxis) {
    const Point edge = to - from;
    const double flatSquared = edge.x * edge.x + edge.y * edge.y;
    double along = 0;
    if (flatSquared > 1e-18) along = std::clamp(-(from.x * edge.x + from.y * edge.y) / flatSquared, 0.0, 1.0);

    const Point onAxis{0, 0, std::clamp(from.z + edge.z * along, -halfAxis, halfAxis)};
    along = std::clamp(glm::dot(onAxis - from, edge) / glm::dot(edge, edge), 0.0, 1.0);
    return onAxis - (from + edge * along);
}

struct Separation {
    double distance = 0;  // between the triangle and the capsule's axis
    Point direction{0};   // away from the triangle
};

Separation separate(const Corners& corners, const Point& normal, double halfAxis) {
    const Point leading{0, 0, normal.z < 0 ? halfAxis : -halfAxis};
    const Point trailing = -leading;
    const double leadingHeight = glm::dot(leading - corners[0], normal);
    const double trailingHeight = glm::dot(trailing - corners[0], normal);
    if (leadingHeight >= 0) {
        if (pierces(corners, leading, -normal)) return {leadingHeight, normal};
    } else if (trailingHeight <= 0) {
        if (pierces(corners, trailing, -normal)) return {-trailingHeight, -normal};
    } else if (pierces(corners, trailing, leading)) {
        return {0, normal};
    }

    Point shortest{0};
    double shortestSquared = std::numeric_limits<double>::infinity();
    for (size_t i = 0; i < 3; ++i) {
        const Point step = stepFromEdge(corners[i], corners[(i + 1) % 3], halfAxis);
        if (glm::dot(step, step) < shortestSquared) {
            shortest = step;
            shortestSquared = glm::dot(step, step);
        }
    }
    const double distance = std::sqrt(shortestSquared);
    return {distance, distance > 1e-9 ? shortest / distance : normal};
}

void recordContact(Sweep& sweep, const Triangle& triangle, double time, double fraction,
                   const Point& normal) {
    if (time >= sweep.contactTime) return;
    sweep.contactTime = time;
    sweep.result.fraction = static_cast<float>(std::max(fraction, 0.0));
    sweep.result.normal = Vec3{normal};
    sweep.result.surfaceFlags = triangle.surfaceFlags;
    sweep.result.contents = triangle.contents;
}

bool isFromFront(const Separation& separation, const Triangle& triangle) {
    return glm::dot(separation.direction, triangle.normal) > -1e-6;
}

// A hull that has sunk into a triangle may move any way but deeper.
void clipSunkenHull(Sweep& sweep, const Triangle& triangle, const Separation& separation) {
    sweep.result.startSolid = true;
    if (sweep.delta == Point{0}) {
        sweep.result.allSolid = true;
        sweep.result.contents = triangle.contents;
    }
    const double approach = -glm::dot(sweep.delta, separation.direction);
    if (approach <= 0) return;
    const double time = (separation.distance - sweep.radius - surfaceGap) / approach;
    recordContact(sweep, triangle, time, 0, separation.direction);
}

}  // namespace

void clipRayToTriangle(Sweep& sweep, const Triangle& triangle) {
    const Corners corners = cornersFrom(triangle, sweep.start);
    const double height = -glm::dot(corners[0], triangle.normal);
    const double approach = -glm::dot(sweep.delta, triangle.normal);
    if (height < 0 || approach <= height || !pierces(corners, Point{0}, sweep.delta)) return;
    recordContact(sweep, triangle, height / approach, (height - surfaceGap) / approach, triangle.normal);
}

void clipHullToTriangle(Sweep& sweep, const Triangle& triangle) {
    const Point& normal = triangle.normal;
    const double height = glm::dot(sweep.start - Point{triangle.corners[0]}, normal) - sweep.reach(normal);
    if (height > 0 && !closesIn(height, height + glm::dot(sweep.delta, normal))) return;

    Separation separation = separate(cornersFrom(triangle, sweep.start), normal, sweep.halfAxis);
    if (separation.distance < sweep.radius) {
        // Once the leading sphere is wholly behind the triangle, the hull is passing through from the back.
        const bool sunken = isFromFront(separation, triangle) && height > -2 * sweep.radius;
        if (sunken) clipSunkenHull(sweep, triangle, separation);
        return;
    }

    // The distance between two convex shapes is convex in time, so Newton's method closes in on the
    // contact without ever passing it. A face takes one step, and an edge a few.
    constexpr int stepLimit = 24;
    double time = 0;
    for (int step = 0;; ++step) {
        const double clearance = separation.distance - sweep.radius;
        const double approach = -glm::dot(sweep.delta, separation.direction);
        if (!closesIn(clearance, clearance - approach * (1 - time))) return;
        time += (clearance - surfaceGap) / approach;
        if (time >= sweep.contactTime) return;
        if (clearance < surfaceGap + 1e-4 || step == stepLimit) break;
        separation =
            separate(cornersFrom(triangle, sweep.start + sweep.delta * time), normal, sweep.halfAxis);
    }
    if (isFromFront(separation, triangle)) recordContact(sweep, triangle, time, time, separation.direction);
}

}  // namespace oiw::collision

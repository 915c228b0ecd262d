#include "base/convex.h"

#include <algorithm>
#include <cmath>

namespace oiw::base {

std::pair<Winding, Winding> split(const Winding& winding, const Plane& plane, double tolerance) {
    const auto anyBeyond = [&](double side) {
        return std::any_of(winding.begin(), winding.end(),
                           [&](const Point& corner) { return plane.heightOf(corner) * side > tolerance; });
    };
    if (!anyBeyond(1)) return {{}, winding};
    if (!anyBeyond(-1)) return {winding, {}};

    Winding front;
    Winding back;
    front.reserve(winding.size() + 1);
    back.reserve(winding.size() + 1);
    for (size_t i = 0; i < winding.size(); ++i) {
        const Point& from = winding[i];
        const Point& to = winding[(i + 1) % winding.size()];
        const double fromHeight = plane.heightOf(from);
        const double toHeight = plane.heightOf(to);
        if (fromHeight >= -tolerance) front.push_back(from);
        if (fromHeight <= tolerance) back.push_back(from);
        if (std::min(fromHeight, toHeight) >= -tolerance || std::max(fromHeight, toHeight) <= tolerance)
            continue;

        Point crossing = from + (to - from) * (fromHeight / (fromHeight - toHeight));
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(plane.normal[axis]) == 1) crossing[axis] = plane.distance * plane.normal[axis];
        }
        front.push_back(crossing);
        back.push_back(crossing);
    }
    return {std::move(front), std::move(back)};
}

Winding faceOf(std::span<const Plane> planes, size_t index) {
    constexpr double tolerance = 1e-3;
    const Plane& own = planes[index];
    const auto [across, up] = planeAxes(own.normal);
    const Point middle = own.normal * own.distance;
    const Point x = across * (2 * faceReach);
    const Point y = up * (2 * faceReach);
    Winding face{middle - x + y, middle + x + y, middle + x - y, middle - x - y};
    for (size_t other = 0; other < planes.size() && !face.empty(); ++other) {
        if (other != index) face = split(face, planes[other], tolerance).second;
    }
    return face;
}

double areaOf(const Winding& winding) {
    Point sum{0};
    for (size_t i = 2; i < winding.size(); ++i)
        sum += glm::cross(winding[i] - winding[0], winding[i - 1] - winding[0]);
    return glm::length(sum) / 2;
}

Bounds boundsOf(const Winding& winding) {
    Bounds bounds;
    for (const Point& corner : winding) bounds.add(Vec3{corner});
    return bounds;
}

std::pair<Point, Point> planeAxes(const Point& normal) {
    const Point across =
        glm::normalize(glm::cross(std::abs(normal.z) > 0.9 ? Point{0, 1, 0} : Point{0, 0, 1}, normal));
    return {across, glm::cross(normal, across)};
}

// Gift wrapping: the outlines have few corners, and it needs no sorting, which rounding would upset.
Winding convexHull(const std::vector<Point>& points, const Point& normal) {
    constexpr double tolerance = 1e-3;
    if (points.empty()) return {};
    const auto [across, up] = planeAxes(normal);
    const Point outwards = across + up * 0.318;  // along no edge that a mapper would draw
    Winding hull{*std::max_element(points.begin(), points.end(), [&](const Point& a, const Point& b) {
        return glm::dot(a, outwards) < glm::dot(b, outwards);
    })};
    while (hull.size() <= points.size()) {
        const Point from = hull.back();
        Point edge{0};
        Point next = from;
        for (const Point& point : points) {
            const Point offset = point - from;
            const double leftTurn = glm::dot(glm::cross(edge, offset), normal);
            const double slack =
                tolerance * std::sqrt(std::max(glm::dot(edge, edge), glm::dot(offset, offset)));
            const bool isFurther = glm::dot(offset - edge, offset) > 0 && glm::dot(offset, edge) >= 0;
            if (leftTurn <= slack && (leftTurn < -slack || !isFurther)) continue;
            edge = offset;
            next = point;
        }
        const auto seen = std::find_if(hull.begin(), hull.end(), [&](const Point& corner) {
            return glm::distance(corner, next) <= 4 * tolerance;
        });
        if (seen != hull.end()) return {seen, hull.end()};
        hull.push_back(next);
    }
    return hull;
}

}  // namespace oiw::base

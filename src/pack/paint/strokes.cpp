#include "pack/paint/strokes.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace oiw::pack {
namespace {

StrokePoint readStrokePoint(const Statement& statement, std::string_view word) {
    const bool rounded = word.ends_with('~');
    const auto parts = base::split(word.substr(0, word.size() - (rounded ? 1 : 0)), ',');
    const auto x = base::parseFloat(parts.front());
    const auto y = base::parseFloat(parts.back());
    if (parts.size() != 2 || !x || !y || *x < 0 || std::max(*x, std::abs(*y)) > maxStrokeCoordinate)
        statement.fail(fmt::format("'{}' is not a point such as 3,-1.5 or 3,-1.5~", word));
    return {.at = {*x, *y}, .rounded = rounded};
}

// Where the curve at `corner` meets the side that leads to `neighbour`.
Vec2 curveEnd(Vec2 corner, const StrokePoint& neighbour, float reach) {
    const float side = glm::distance(corner, neighbour.at);
    const float available = neighbour.rounded ? side / 2 : side;
    return side > 0 ? corner + (neighbour.at - corner) * (std::min(reach, available) / side) : corner;
}

float distanceToSegment(const StrokeSegment& segment, float halfWeight, Vec2 point) {
    const Vec2 span = segment.to.at - segment.from.at;
    const float length = glm::length(span);
    const Vec2 along = length > 0 ? span / length : Vec2{0, 1};
    const Vec2 offset = point - segment.from.at;
    float distance = std::abs(offset.x * along.y - offset.y * along.x) - halfWeight;

    const auto endAt = [&](const StrokePoint& end, Vec2 outwards) {
        const Vec2 beyond = point - end.at;
        if (!end.rounded) {
            const int axis = std::abs(outwards.y) >= std::abs(outwards.x) ? 1 : 0;
            distance = std::max(distance, (outwards[axis] > 0 ? beyond[axis] : -beyond[axis]) - halfWeight);
        } else if (glm::dot(beyond, outwards) > 0) {
            distance = std::max(distance, glm::length(beyond) - halfWeight);
        }
    };
    endAt(segment.from, -along);
    endAt(segment.to, along);
    return distance;
}

}  // namespace

Stroke readStroke(const Statement& statement) {
    Stroke stroke{.points = {readStrokePoint(statement, statement.word(0))}};
    for (size_t i = 1; i < statement.arguments.size(); ++i) {
        stroke.closed = i + 1 == statement.arguments.size() && statement.word(i) == "o";
        if (!stroke.closed) stroke.points.push_back(readStrokePoint(statement, statement.word(i)));
    }
    return stroke;
}

std::vector<StrokeSegment> flattenStroke(const Stroke& stroke, float corner) {
    constexpr int curveSteps = 6;
    const size_t count = stroke.points.size();
    std::vector<StrokePoint> path;
    for (size_t i = 0; i < count; ++i) {
        const StrokePoint& point = stroke.points[i];
        if (!point.rounded || (!stroke.closed && (i == 0 || i + 1 == count))) {
            path.push_back(point);
            continue;
        }
        const Vec2 start = curveEnd(point.at, stroke.points[(i + count - 1) % count], corner);
        const Vec2 end = curveEnd(point.at, stroke.points[(i + 1) % count], corner);
        for (int step = 0; step <= curveSteps; ++step) {
            const float t = static_cast<float>(step) / curveSteps;
            const Vec2 onCurve = start * ((1 - t) * (1 - t)) + point.at * (2 * t * (1 - t)) + end * (t * t);
            path.push_back({.at = onCurve, .rounded = true});
        }
    }
    if (stroke.closed) path.push_back(path.front());
    if (path.size() == 1) return {{path.front(), path.front()}};

    std::vector<StrokeSegment> segments;
    for (size_t i = 1; i < path.size(); ++i) {
        StrokePoint from = path[i - 1];
        StrokePoint to = path[i];
        // A curve that uses up its whole side leaves a piece with no direction of its own.
        if (glm::distance(from.at, to.at) < 1e-3F) from.rounded = to.rounded = from.rounded && to.rounded;
        segments.push_back({from, to});
    }
    return segments;
}

float distanceToInk(std::span<const StrokeSegment> segments, float halfWeight, Vec2 point) {
    float nearest = 1e9F;
    for (const StrokeSegment& segment : segments)
        nearest = std::min(nearest, distanceToSegment(segment, halfWeight, point));
    return nearest;
}

}  // namespace oiw::pack

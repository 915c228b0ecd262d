#include "bots/route_follower.h"

namespace oiw::bots {
namespace {

constexpr float cornerRadius = 8;
constexpr float goalRadius = 40;

// Routes graze the mesh's corners. A hull is wider than the mesh allows for at the square edge of a brush, so
// each corner is moved outwards.
void widenCorners(Vec3 start, std::span<Vec3> corners) {
    constexpr float berth = 8;
    Vec3 previous = start;
    for (size_t i = 0; i + 1 < corners.size(); ++i) {
        const Vec2 outward = headingAlong(corners[i] - previous) - headingAlong(corners[i + 1] - corners[i]);
        previous = corners[i];
        if (glm::length(outward) > 0.02F) corners[i] += Vec3{glm::normalize(outward) * berth, 0};
    }
}

}  // namespace

bool RouteFollower::start(const Situation& now, const nav::Place& here, const nav::Place& goal) {
    plannedMs_ = now.nowMs();
    const nav::Route route = now.navigator.route(here, goal);
    if (route.size == 0) return false;
    route_ = route;
    widenCorners(here.point, {route_.corners.data(), route_.size});
    goal_ = goal;
    next_ = 0;
    return true;
}

void RouteFollower::review(const Situation& now, const nav::Place& here) {
    constexpr int64_t patienceMs = 700;
    constexpr float slack = 24;
    constexpr float storey = 60;
    if (done() || now.nowMs() < plannedMs_ + patienceMs) return;
    const Vec3 offset = route_.corners[next_] - here.point;
    const float distance = glm::length(Vec2{offset});
    const bool lost = distance > slack
                          ? now.navigator.clearance(here, headingAlong(offset), distance) < distance - slack
                          : glm::abs(offset.z) > storey;
    if (lost && !start(now, here, nav::Place{goal_})) stop();
}

Vec2 RouteFollower::advance(Vec3 feet) {
    for (; !done(); ++next_) {
        const Vec3 offset = route_.corners[next_] - feet;
        const float radius = next_ + 1 == route_.size ? goalRadius : cornerRadius;
        if (glm::length(Vec2{offset}) > radius) return headingAlong(offset);
    }
    return Vec2{0};
}

Vec3 RouteFollower::pointAhead(Vec3 feet, float distance) const {
    Vec3 point = feet;
    for (size_t i = next_; i < route_.size; ++i) {
        const float leg = glm::distance(point, route_.corners[i]);
        if (leg > distance) return glm::mix(point, route_.corners[i], distance / leg);
        distance -= leg;
        point = route_.corners[i];
    }
    return point;
}

}  // namespace oiw::bots

#include "bots/route_follower.h"

#include <algorithm>
#include <utility>

#include "bots/ground.h"

namespace oiw::bots {
namespace {

constexpr float cornerRadius = 10;

// Routes graze the mesh's corners. A hull is wider than the mesh allows for at the square edge of a brush, so
// each corner is moved outwards.
void widenCorners(Vec3 start, nav::Route& route) {
    constexpr float berth = 8;
    Vec3 previous = start;
    for (size_t i = 0; i + 1 < route.size; ++i) {
        Vec3& corner = route.corners[i];
        const Vec2 outward = headingAlong(corner - previous) - headingAlong(route.corners[i + 1] - corner);
        previous = corner;
        if (glm::length(outward) > 0.02F && !isPassage(route.ways[i]) && !isPassage(route.ways[i + 1]))
            corner += Vec3{glm::normalize(outward) * berth, 0};
    }
}

}  // namespace

bool RouteFollower::goTo(const Situation& now, const nav::Place& here, const nav::Place& goal,
                         const Manner& manner) {
    if (!now.navigator.leads(here, goal)) return false;
    goal_ = goal;
    manner_ = manner;
    pending_ = true;
    return true;
}

void RouteFollower::stop() {
    pending_ = false;
    route_.size = next_ = 0;
}

void RouteFollower::avoid(Vec3 point) {
    std::shift_right(snags_.begin(), snags_.end(), 1);
    snags_[0] = {point, 32, 3000};
    pending_ = !done();
    route_.size = next_ = 0;
}

void RouteFollower::lay(const Situation& now, const nav::Place& here, std::span<const nav::Danger> mines) {
    std::array<nav::Danger, 8> dangers{};
    size_t count = 0;
    for (const auto list : {mines, std::span<const nav::Danger>{snags_}}) {
        for (const nav::Danger& danger : list) {
            if (danger.toll > 0 && count + 1 < dangers.size()) dangers[count++] = danger;
        }
    }
    if (manner_.shunned) dangers[count++] = *manner_.shunned;
    route_ = now.navigator.route(here, goal_,
                                 {manner_.cover,
                                  manner_.whimsy,
                                  manner_.whim,
                                  now.commons.ground.surcharges,
                                  {dangers.data(), count}});
    widenCorners(here.point, route_);
    next_ = 0;
    pending_ = false;
    laidMs_ = now.nowMs();
}

bool RouteFollower::isLost(const Situation& now, const nav::Place& here) const {
    constexpr int64_t patienceMs = 700;
    constexpr float slack = 24;
    constexpr float storey = 60;
    if (next_ >= route_.size || now.nowMs() < laidMs_ + patienceMs || isPassage(route_.ways[next_]))
        return false;
    const Vec3 offset = route_.corners[next_] - here.point;
    const float distance = glm::length(Vec2{offset});
    return distance > slack ? now.navigator.clearance(here, headingAlong(offset), distance) < distance - slack
                            : glm::abs(offset.z) > storey;
}

void RouteFollower::review(const Situation& now, const nav::Place& here, std::span<const nav::Danger> mines) {
    const bool newMine = mines.size() > std::exchange(minesKnown_, mines.size());
    if (done() || crossing_) return;
    pending_ = pending_ || newMine || isLost(now, here);
    if (pending_ && now.commons.takeSearch()) lay(now, here, mines);
}

Vec2 RouteFollower::advance(const Situation& now) {
    for (; next_ < route_.size && !crossing_; ++next_) {
        if (isPassage(route_.ways[next_])) {
            if (pending_) break;
            crossing_.emplace(now, now.navigator.passage(route_.passages[next_]));
            continue;
        }
        const Vec3 offset = route_.corners[next_] - now.state.origin;
        const bool last = next_ + 1 == route_.size;
        const float radius = last                                ? manner_.near
                             : isPassage(route_.ways[next_ + 1]) ? 2 * cornerRadius
                                                                 : cornerRadius;
        if (glm::length(Vec2{offset}) > radius) return headingAlong(offset);
        // A very long way is laid a part at a time.
        if (last && route_.size > 1 && glm::distance(route_.corners[next_], goal_.point) > 64)
            pending_ = true;
    }
    return Vec2{0};
}

Crossing::Moves RouteFollower::cross(const Situation& now) {
    if (!crossing_) return {};
    const Crossing::Moves moves = crossing_->step(now);
    if (crossing_->state() == Crossing::State::Failed) avoid(crossing_->passage().from);
    if (crossing_->state() >= Crossing::State::Done) crossing_.reset();
    return moves;
}

std::span<const Vec3> RouteFollower::cornersAhead() const {
    return std::span{route_.corners}.first(route_.size).subspan(next_);
}

Vec3 RouteFollower::pointAhead(Vec3 feet, float distance) const {
    Vec3 point = feet;
    for (const Vec3 corner : cornersAhead()) {
        const float leg = glm::distance(point, corner);
        if (leg > distance) return glm::mix(point, corner, distance / leg);
        distance -= leg;
        point = corner;
    }
    return point;
}

bool RouteFollower::ducks(Vec3 feet) const {
    constexpr float warning = 40;
    for (size_t leg = next_; leg < route_.size; ++leg) {
        if (route_.ways[leg] == nav::Way::Crouch) return true;
        if (glm::distance(feet, route_.corners[leg]) > warning) break;
    }
    return false;
}

bool RouteFollower::nearsPassage(Vec3 feet) const {
    constexpr float warning = 90;
    return next_ + 1 < route_.size && isPassage(route_.ways[next_ + 1]) &&
           glm::distance(feet, route_.corners[next_]) < warning;
}

}  // namespace oiw::bots

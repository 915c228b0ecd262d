#include "bots/footwork.h"

#include <algorithm>

namespace oiw::bots {
namespace {

// Whether walking by `offset` would end above a fall that hurts.
bool endsInFall(const Situation& now, Vec2 offset) {
    constexpr collision::Hull foot{6, 12};
    constexpr uint32_t mask = assets::contents::blocksPlayers;
    constexpr float waist = 30;
    constexpr float harmlessDrop = 100;
    const collision::Space& world = now.space;
    const Vec3 start = now.state.origin + Vec3{0, 0, waist};
    const Vec3 ahead = start + Vec3{offset, 0};
    if (world.blocks(ahead, ahead - Vec3{0, 0, waist + harmlessDrop}, mask)) return false;
    const Vec3 end = world.traceHull(start, ahead, foot, mask).end;
    return !world.traceHull(end, end - Vec3{0, 0, waist + harmlessDrop}, foot, mask).hit();
}

// Two who meet head on both keep to their right.
float swerveAroundPlayers(const Situation& now, Vec2 heading) {
    constexpr float lookAhead = 90;
    constexpr float shoulders = 36;
    float nearest = lookAhead;
    float swerve = 0;
    for (const sim::PlayerView& other : now.snapshot.players) {
        const Vec3 offset = other.origin - now.state.origin;
        // It may not know of an enemy until it bumps into them.
        const float range = now.isFriend(other) ? lookAhead + shoulders : shoulders;
        if (glm::dot(Vec2{offset}, Vec2{offset}) > range * range) continue;
        const float ahead = glm::dot(Vec2{offset}, heading);
        const float aside = glm::dot(Vec2{offset}, leftOf(heading));
        const bool inTheWay = other.alive && glm::abs(aside) < shoulders && glm::abs(offset.z) < 70;
        if (!inTheWay || ahead <= 0 || ahead >= nearest) continue;
        nearest = ahead;
        swerve = (aside < -4 ? 1.0F : -1.0F) * std::min(shoulders / ahead, 1.5F);
    }
    return swerve;
}

bool isRoomToStep(const Situation& now, Vec2 heading) {
    constexpr float step = 20;
    const Vec3 start = now.state.origin + Vec3{0, 0, 4};
    return !now.space
                .traceHull(start, start + Vec3{heading * step, 0}, sim::hullOf(now.state.stance),
                           assets::contents::blocksPlayers)
                .hit();
}

// The mesh rounds off corners and leaves out a pilaster, and a hull catches on both. `left` is tried first.
float swerveAroundEdges(const Situation& now, Vec2 heading, float left) {
    constexpr float lookAhead = 28;
    constexpr collision::Hull aboveSteps{15, 32};
    constexpr uint32_t mask = assets::contents::blocksPlayers;
    const Vec3 start = now.state.origin + Vec3{0, 0, 18};
    const Vec3 ahead{heading * lookAhead, 0};
    const collision::Trace wall = now.space.traceHull(start, start + ahead, aboveSteps, mask);
    if (!wall.hit() || wall.normal.z > 0.7F || glm::dot(Vec2{wall.normal}, heading) > -0.6F) return 0;
    for (const float aside : {8 * left, -8 * left, 22 * left, -22 * left}) {
        const Vec3 beside =
            now.space.traceHull(start, start + Vec3{leftOf(heading) * aside, 0}, aboveSteps, mask).end;
        if (!now.space.traceHull(beside, beside + ahead, aboveSteps, mask).hit())
            return aside / (wall.fraction * lookAhead + 5);
    }
    return 0;
}

}  // namespace

void Footwork::checkProgress(const Situation& now, Vec2 wanted) {
    const float progress =
        now.state.weapon.aim > 0 || now.state.stunnedMs > 0 || now.state.stance != sim::Stance::Stand ? 4
                                                                                                      : 16;
    constexpr int patienceMs = 5 * ponderMs;
    constexpr int64_t forgivenMs = 1500;
    if (now.nowMs() > escapeUntilMs_ + forgivenMs) failures_ = 0;
    if (wanted == Vec2{0} || glm::distance(now.state.origin, anchor_) > progress) {
        anchor_ = now.state.origin;
        stalledMs_ = 0;
        return;
    }
    stalledMs_ += ponderMs;
    if (stalledMs_ >= patienceMs) escape(now, wanted);
}

void Footwork::escape(const Situation& now, Vec2 wanted) {
    constexpr float jumpLength = 160;
    nearsRim_ = true;
    stalledMs_ = 0;
    ++failures_;
    // People step aside first. Only then do they try going under or over.
    if (failures_ % 4 == 2) duckUntilMs_ = now.laterBy(700, 900);
    if (failures_ % 4 == 3 && now.state.weapon.aim == 0 && !endsInFall(now, wanted * jumpLength) &&
        !endsInFall(now, wanted * (jumpLength / 2))) {
        escape_ = wanted;
        jumpUntilMs_ = now.nowMs() + ponderMs;
    } else {
        const float turn = now.random.between(70, 160);
        const float side = now.random.chance(0.5F) ? 1 : -1;
        for (const float degrees : {side * turn, -side * turn, 180.0F}) {
            const Vec2 local = headingOf(degrees);
            escape_ = wanted * local.x + leftOf(wanted) * local.y;
            if (isRoomToStep(now, escape_)) break;
        }
    }
    escapeUntilMs_ = now.laterBy(200, 400);
}

void Footwork::review(const Situation& now, const std::optional<nav::Place>& here, Vec2 wanted) {
    constexpr float reach = 56;
    const float side = swerve_ > 0 ? 1 : -1;
    swerve_ = wanted == Vec2{0} ? 0 : swerveAroundPlayers(now, wanted);
    if (swerve_ == 0 && wanted != Vec2{0}) swerve_ = swerveAroundEdges(now, wanted, side);
    const auto meetsRim = [&](Vec2 heading) {
        return heading != Vec2{0} && (!here || now.navigator.clearance(*here, heading, reach) < reach);
    };
    nearsRim_ =
        swerve_ != 0 || failures_ > 0 || meetsRim(wanted) || meetsRim(headingAlong(now.state.velocity));
    checkProgress(now, wanted);
}

Vec2 Footwork::steer(const Situation& now, Vec2 wanted) {
    constexpr int cliffCheckTicks = 4;
    constexpr float brakingSeconds = 0.12F;
    constexpr float stride = 12;
    const Vec2 heading = escapes(now) ? escape_ : headingAlong({wanted + leftOf(wanted) * swerve_, 0});
    const Vec2 velocity{now.state.velocity};
    if (atCliff_ || (nearsRim_ && (now.snapshot.tick + now.self.slot) % cliffCheckTicks == 0)) {
        atCliff_ = now.state.onGround && endsInFall(now, velocity * brakingSeconds + heading * stride);
    }
    if (!atCliff_) return heading;
    return glm::length(velocity) > 20 ? -glm::normalize(velocity) : Vec2{0};
}

}  // namespace oiw::bots

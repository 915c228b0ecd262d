#include "bots/aim.h"

#include <algorithm>

namespace oiw::bots {
namespace {

Vec2 pitchAndYaw(Vec3 direction) {
    const Angles angles = toAngles(direction);
    return {angles.pitch, angles.yaw};
}

}  // namespace

float Aim::turnToward(Vec2 wanted, float stiffness, float topSpeed) {
    const Vec2 left{wanted.x - view_.x, wrapDegrees(wanted.y - view_.y)};
    speed_ += (left * stiffness - 2.0F * speed_) * (stiffness * sim::tickSeconds);
    const float speed = glm::length(speed_);
    if (speed > topSpeed) speed_ *= topSpeed / speed;
    view_ += speed_ * sim::tickSeconds;
    view_ = {std::clamp(view_.x, -sim::maxPitch, sim::maxPitch), wrapDegrees(view_.y)};
    return glm::length(left);
}

void Aim::glance(const Situation& now, Vec3 direction) {
    constexpr float ease = 0.7F;
    tracked_ = sim::nobody;
    onTarget_ = false;
    turnToward(direction == Vec3{0} ? view_ : pitchAndYaw(direction), now.traits.handStiffness * ease,
               now.traits.turnSpeed);
}

void Aim::track(const Situation& now, const Target& target) {
    constexpr float firstStray = 2;  // on top of the settled one
    constexpr float bodyWidth = 24;
    const Traits& traits = now.traits;
    if (target.slot != tracked_) {
        tracked_ = target.slot;
        trackedSinceMs_ = now.nowMs();
    }
    if (now.nowMs() >= nextStrayMs_) {
        stray_ = headingOf(now.random.between(0, 360));
        stray_ *= now.random.between(0.2F, 1);
        nextStrayMs_ = now.laterBy(250, 600);
    }

    // A critically damped spring trails a steady motion by this long. Its own motion a bot allows for in
    // full.
    const float lagSeconds = 2 / traits.handStiffness;
    const Vec3 drift = (target.velocity * traits.lead - now.state.velocity) * lagSeconds;
    const Vec3 offset = target.aimPoint() + Vec3{Vec2{drift}, 0} - now.state.eye();
    const float degreesPerInch = 57.3F / std::max(glm::length(offset), 100.0F);
    const float unsettled =
        std::max(1 - static_cast<float>(now.nowMs() - trackedSinceMs_) / traits.settleMs, 0.0F);
    const float tremor =
        (traits.tremorDegrees + traits.tremorInches * degreesPerInch) * (1 + firstStray * unsettled);

    const Vec2 wanted = pitchAndYaw(offset) + stray_ * tremor - now.state.weapon.kick * traits.recoilControl;
    onTarget_ =
        turnToward(wanted, traits.handStiffness, traits.turnSpeed) < tremor + bodyWidth * degreesPerInch;
}

}  // namespace oiw::bots

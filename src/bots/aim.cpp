#include "bots/aim.h"

#include <algorithm>

namespace oiw::bots {
namespace {

Vec2 pitchAndYaw(Vec3 direction) {
    const Angles angles = toAngles(direction);
    return {std::clamp(angles.pitch, -sim::maxPitch, sim::maxPitch), angles.yaw};
}

float topTurnSpeed(const Situation& now) {
    constexpr float stunnedSpeed = 60;
    return now.state.stunnedMs > 0 ? std::min(stunnedSpeed, now.traits.turnSpeed) : now.traits.turnSpeed;
}

int wholeTicks(float ms) {
    return static_cast<int>(ms) / sim::tickMs;
}

}  // namespace

Angles Aim::view() const {
    const Vec2 view = hand_.view() + pull_;
    return {std::clamp(view.x, -sim::maxPitch, sim::maxPitch), wrapDegrees(view.y)};
}

const Aim::Glimpse& Aim::glimpse(int ticksAgo) const {
    return glimpses_[(newest_ + rememberedTicks - std::min(ticksAgo, rememberedTicks - 1)) % rememberedTicks];
}

void Aim::begin(const Situation& now, Task task, const Target* target) {
    constexpr float wristSpeed = 0.12F;  // of the pull that is due, each tick
    const sim::Slot slot = target != nullptr ? target->slot : sim::nobody;
    ++taskTicks_;
    if (task != task_ || slot != tracked_) {
        hand_.startOver();
        taskTicks_ = 0;
    }
    task_ = task;
    tracked_ = slot;

    newest_ = (newest_ + 1) % rememberedTicks;
    Glimpse& seen = glimpses_[newest_];
    seen.kick = now.state.weapon.kick + now.state.weapon.sway;
    if (target != nullptr) {
        seen.point = target->aimPoint();
        seen.velocity = Vec2{target->velocity};
    }
    const Vec2 due = -glimpse(wholeTicks(now.traits.recoilDelayMs)).kick * now.traits.recoilControl;
    // Left to fade for ever, it would end in denormal numbers, which are slow.
    pull_ = glm::distance(due, pull_) < 1e-4F ? due : glm::mix(pull_, due, wristSpeed);
}

Vec2 Aim::wander(const Situation& now) {
    constexpr Vec2 spread{0.5F, 0.85F};  // a mouse errs more from side to side
    constexpr float ease = 0.04F;
    if (now.nowMs() >= nextStrayMs_) {
        strayGoal_.x = spread.x * middlingError(now.random);
        strayGoal_.y = spread.y * middlingError(now.random);
        nextStrayMs_ = now.laterBy(300, 700);
    }
    stray_ = taskTicks_ == 0 ? strayGoal_ : glm::mix(stray_, strayGoal_, ease);
    return stray_;
}

void Aim::glance(const Situation& now, Vec3 direction) {
    constexpr float ease = 0.45F;
    begin(now, Task::Glance, nullptr);
    const Vec2 wanted = direction == Vec3{0} ? hand_.view() : pitchAndYaw(direction);
    hand_.drift(wanted, topTurnSpeed(now) * ease);
    onTarget_ = glm::length(hand_.offsetTo(wanted)) < 1;
}

void Aim::flick(const Situation& now, Vec3 direction) {
    constexpr float width = 4;
    begin(now, Task::Flick, nullptr);
    const Vec2 wanted = direction == Vec3{0} ? hand_.view() : pitchAndYaw(direction);
    hand_.reach(wanted, width, topTurnSpeed(now), now.traits, now.random);
    onTarget_ = glm::length(hand_.offsetTo(wanted)) < width / 2;
}

void Aim::track(const Situation& now, const Target& target) {
    const Traits& traits = now.traits;
    begin(now, Task::Track, &target);

    // Before it has watched for that long, it takes the target to have been on the same course.
    const int lagTicks = wholeTicks(traits.trackingLagMs);
    const int ticksAgo = std::min(lagTicks, taskTicks_);
    const Glimpse& seen = glimpse(ticksAgo);
    const float aheadTicks = static_cast<float>(ticksAgo) - static_cast<float>(lagTicks) * (1 - traits.lead);
    const Vec3 offset =
        seen.point + Vec3{seen.velocity * (aheadTicks * sim::tickSeconds), 0} - now.state.eye();

    const float distance = glm::length(offset);
    const float width = widthInView(distance);
    const Vec2 wanted = pitchAndYaw(offset) + wander(now) * (traits.aimError * errorScaleAt(distance));
    if (const auto& network = now.schooling.aimNetwork) {
        // It has learned the player's lag and error, so it is shown the target where that is.
        const Vec2 truth = pitchAndYaw(target.aimPoint() - now.state.eye());
        hand_.imitate(truth, width, topTurnSpeed(now), *network);
        onTarget_ = glm::length(hand_.offsetTo(truth)) < width + 1.5F * traits.aimError;
        return;
    }
    hand_.reach(wanted, width, topTurnSpeed(now), traits, now.random);
    onTarget_ = glm::length(hand_.offsetTo(wanted)) < width + traits.aimError / 2;
}

}  // namespace oiw::bots

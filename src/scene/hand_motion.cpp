#include "scene/hand_motion.h"

namespace oiw::scene {
namespace {

// These begin out of sight, or where another ended, so that a fade would show a pose that never was.
bool startsAtOnce(HandAction action) {
    using enum HandAction;
    return action == Raise || action == FirstRaise || action == QuickRaise || action == EmptyRaise ||
           action == Knife || action == Lunge || action == Throw || action == LastThrow;
}

}  // namespace

// The knife's animations leave the gun out of sight, and the player may shoot as soon as they end.
HandCue HandMotion::withReturnFromKnife(HandCue next, bool shot, float seconds) {
    constexpr float returnSeconds = 0.3F;
    const bool knifing = next.action == HandAction::Knife || next.action == HandAction::Lunge;
    const bool undisturbed = next.action == HandAction::Idle && !shot && aim == 0 && sprint == 0;
    sinceKnife_ = knifing ? 0 : undisturbed ? sinceKnife_ + seconds : longAgo;
    if (!knifing && sinceKnife_ < returnSeconds) {
        next.action = HandAction::QuickRaise;
        next.progress = sinceKnife_ / returnSeconds;
    }
    return next;
}

// When work is broken off, the case leaves in the first part of the time that the gun has to come back.
HandCue HandMotion::withReturnFromWork(HandCue next) {
    constexpr float leaving = 0.45F;
    if (next.action != HandAction::QuickRaise) openCase_ = nullptr;
    if (openCase_ == nullptr) return next;
    if (next.progress < leaving) {
        return {.weapon = cue.weapon,
                .action = HandAction::QuickDrop,
                .progress = next.progress / leaving,
                .bombCase = openCase_};
    }
    next.progress = (next.progress - leaving) / (1 - leaving);
    return next;
}

void HandMotion::advanceAction(bool sprinting, float seconds) {
    if (cue.action != current.action) {
        // Going back to idle, the action that ended is the one to fade.
        if (current.action != HandAction::Idle) earlier = current;
        current = {.action = cue.action, .weight = startsAtOnce(cue.action) ? 1.0F : 0.0F};
    }
    current.progress = cue.progress;
    fade(current.weight, true, 0.08F, seconds);
    if (current.action == HandAction::Idle || current.weight >= 1)
        fade(earlier.weight, false, sprinting ? 0.2F : 0.1F, seconds);
}

void HandMotion::advanceShots(const sim::PlayerState& state, const sim::PlayerState& before,
                              const assets::Weapon& weapon, float seconds) {
    sinceShot += seconds;
    sinceLeftShot += seconds;
    if (sinceShot > 0.25F) burst_ = 0;
    // A correction may take a predicted shot back, which is no shot.
    const auto newShots = static_cast<int8_t>(state.weapon.shots - before.weapon.shots);
    if (newShots > 0 && weapon.type != assets::WeaponType::Grenade) {
        const auto leftShots = static_cast<int8_t>(state.weapon.leftShots - before.weapon.leftShots);
        if (leftShots > 0) sinceLeftShot = 0;
        if (newShots > leftShots) sinceShot = 0;
        shotLast = cue.empty;
        sway.kick(weapon, aim, burst_++);
        recoilTarget_ = glm::min(recoilTarget_ + 2, 3.0F);
    }
    ease(recoil, recoilTarget_, 0.025F, seconds);
    ease(recoilTarget_, 0.0F, 0.06F, seconds);
}

void HandMotion::advanceSprint(bool sprinting, const assets::Weapon& weapon, float seconds) {
    if (sprinting || sprint >= 1) sprintEnding = !sprinting;
    const int duration = sprinting ? weapon.sprintInTime : weapon.sprintOutTime;
    fade(sprint, sprinting, toSeconds(glm::clamp(duration, 100, 2000)), seconds);
    sprintPhase =
        sprint > 0 ? glm::fract(sprintPhase + seconds / toSeconds(glm::max(weapon.sprintLoopTime, 100))) : 0;
}

void HandMotion::advance(const sim::PlayerState& state, const assets::Weapon& weapon, Vec2 bob, float seconds,
                         const std::optional<HandCue>& work) {
    if (last_ && last_->epoch != state.epoch) *this = {};
    const sim::PlayerState before = last_.value_or(state);
    if (work)
        openCase_ = work->action == HandAction::Drop && work->progress > 0.5F ? nullptr : work->bombCase;
    const HandCue next = withReturnFromKnife(work ? *work : withReturnFromWork(handCue(state.weapon, weapon)),
                                             state.weapon.shots != before.weapon.shots, seconds);
    if (!last_ || next.weapon != cue.weapon || next.bombCase != cue.bombCase) {
        earlier = {};
        current = {.action = next.action, .weight = 1};
        sinceShot = sinceLeftShot = longAgo;
        shotLast = false;
    }
    last_ = state;
    cue = next;

    if (state.weapon.aim != aim) aimRising = state.weapon.aim > aim;
    aim = state.weapon.aim;
    advanceAction(state.sprinting, seconds);
    advanceShots(state, before, weapon, seconds);
    advanceSprint(state.sprinting, weapon, seconds);
    idleSeconds = glm::mod(idleSeconds + seconds, 3600.0F);
    const bool inspecting = state.weapon.inspectedMs > 0;
    if (inspecting) inspectedSeconds = toSeconds(state.weapon.inspectedMs);
    fade(inspection, inspecting, 0.1F, seconds);
    fade(freedom, state.bodycam, 0.1F, seconds);

    if (seconds <= 0) return;
    const Vec2 turn{state.view.pitch - before.view.pitch, wrapDegrees(state.view.yaw - before.view.yaw)};
    sway.advance(weapon,
                 {.stance = static_cast<size_t>(state.stance),
                  .speed = state.onGround ? glm::length(Vec2{state.velocity}) * (1 - sprint) : 0,
                  .aim = aim,
                  .turnRate = turn / seconds,
                  .bob = bob * (1 - sprint),
                  .reloading = state.weapon.reloading(),
                  .stunned = state.stunnedMs > 0},
                 seconds);
}

}  // namespace oiw::scene

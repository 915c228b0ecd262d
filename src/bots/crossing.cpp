#include "bots/crossing.h"

namespace oiw::bots {

using nav::Way;

Crossing::Crossing(const Situation& now, const nav::Passage& passage)
    : passage_{passage},
      ahead_{headingOf(passage.yaw)},
      deadlineMs_{now.nowMs() + 6000 + static_cast<int64_t>(15 * glm::distance(passage.from, passage.to))},
      anchor_{now.state.origin},
      anchorMs_{now.nowMs()} {}

Crossing::Moves Crossing::lineUp(const Situation& now) {
    const sim::PlayerState& state = now.state;
    const Vec3 offset = passage_.from - state.origin;
    const bool jumps = passage_.way == Way::Leap || passage_.way == Way::Hop;
    const bool there = glm::length(Vec2{offset}) < 12;
    const bool faces =
        glm::abs(wrapDegrees(state.view.yaw - passage_.yaw)) < (passage_.way == Way::Leap ? 8 : 25);
    // A jump needs fresh legs and a straight run.
    const bool steady = state.landingMs == 0 && state.eyeHeight == standingEye.z &&
                        glm::abs(glm::dot(Vec2{state.velocity}, leftOf(ahead_))) < 30;
    if (passage_.way == Way::Drop || state.carriage == sim::Carriage::Ladder ||
        (there && faces && (!jumps || steady)))
        state_ = State::Going;
    if (there) anchorMs_ = now.nowMs();
    return {.heading = there ? Vec2{0} : headingAlong(offset), .effort = 0.7F, .gaze = {ahead_, 0}};
}

Crossing::Moves Crossing::climb(const Situation& now) {
    const sim::PlayerState& state = now.state;
    const bool holds = state.carriage == sim::Carriage::Ladder;
    const float aside = glm::dot(Vec2{passage_.brink - state.origin}, leftOf(ahead_));
    const Vec2 centring = leftOf(ahead_) * glm::clamp(aside / 16, -0.7F, 0.7F);
    if (!descends()) {
        const bool high = state.origin.z > passage_.to.z - 60;
        return {.heading = ahead_ + centring,
                .gaze = {ahead_, high ? 0 : 0.5F},
                .jumps = high && state.hint == sim::MoveHint::Mantle};
    }
    // It backs slowly off the top, and reaches for the rungs as it falls.
    if (holds) return {.heading = -ahead_, .gaze = {ahead_, 0}};
    if (state.onGround || state.origin.z > passage_.from.z - 6)
        return {.heading = centring - ahead_, .effort = 0.4F, .gaze = {ahead_, 0}};
    return {.heading = ahead_, .gaze = {ahead_, 0}};
}

Crossing::Moves Crossing::vault(const Situation& now) {
    const sim::PlayerState& state = now.state;
    Moves moves{.heading = headingAlong(passage_.to + Vec3{ahead_ * 24.0F, 0} - state.origin),
                .gaze = {ahead_, 0}};
    const bool atBrink = glm::dot(Vec2{state.origin - passage_.brink}, ahead_) > -4;
    if (passage_.way == Way::Drop) {
        moves.effort = state.onGround ? 0.6F : 0.1F;
        moves.gaze = Vec3{0};
    } else if (passage_.way == Way::Mantle) {
        moves.jumps = state.hint == sim::MoveHint::Mantle && !leftGround_;
        if (state.carriage == sim::Carriage::Mantle) moves.heading = Vec2{0};
        if (leftGround_) moves.effort = 0.6F;
    } else {
        moves.jumps = atBrink && !state.jumping &&
                      (passage_.way == Way::Leap || glm::length(state.velocity) > 90) && !leftGround_;
    }
    return moves;
}

void Crossing::judge(const Situation& now) {
    constexpr int64_t patienceMs = 420;
    const sim::PlayerState& state = now.state;
    const bool mantling = state.carriage == sim::Carriage::Mantle;
    if (mantling || glm::distance(state.origin, anchor_) > 4) {
        anchor_ = state.origin;
        anchorMs_ = now.nowMs();
    }
    if (now.nowMs() > anchorMs_ + patienceMs || now.nowMs() > deadlineMs_) state_ = State::Failed;
    if (state_ != State::Going) return;

    // Small steps in the ground do not count.
    leftGround_ = leftGround_ || mantling || state.jumping || glm::abs(state.origin.z - passage_.from.z) > 16;
    if (!leftGround_ || !state.onGround || mantling) return;
    const Vec3 rest = passage_.to - state.origin;
    const bool level = glm::abs(rest.z) < 24;
    const bool ends = passage_.way == Way::Leap || descends() || glm::dot(Vec2{rest}, ahead_) < 8;
    if (level && ends) state_ = State::Done;
    if (!level && (passage_.way == Way::Leap || passage_.way == Way::Hop)) state_ = State::Failed;
}

Crossing::Moves Crossing::step(const Situation& now) {
    Moves moves = state_ == State::Lining       ? lineUp(now)
                  : passage_.way == Way::Ladder ? climb(now)
                                                : vault(now);
    judge(now);
    if (state_ == State::Failed) moves.thwarted = moves.heading == Vec2{0} ? ahead_ : moves.heading;
    return moves;
}

}  // namespace oiw::bots

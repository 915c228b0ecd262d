#include "bots/duel.h"

#include "bots/guns.h"
#include "bots/trigger.h"

namespace oiw::bots {
namespace {

bool canShootCrouched(const Situation& now, const Target& target) {
    const Vec3 eye = now.state.origin + Vec3{0, 0, sim::eyeHeightOf(sim::Stance::Crouch)};
    return !now.space.blocks(eye, target.aimPoint(),
                             assets::contents::blocksBullets | assets::contents::blocksSight);
}

}  // namespace

void Duel::chooseMove(const Situation& now, const Target& target) {
    const Traits& traits = now.traits;
    const sim::WeaponState& gun = now.state.weapon;
    const float distance = glm::distance(target.feet, now.state.origin);
    const float farness = distance / (traits.fightRange * rangeScaleOf(now.weapon()));
    const bool unarmed =
        gun.held().clip + gun.held().reserve == 0 || (gun.held().clip == 0 && distance < 200);
    const float push = traits.pushShare * now.persona.aggression * glm::clamp(farness, 0.4F, 2.0F);
    const float strafe = gun.reloading()               ? 1
                         : sim::hasScope(now.weapon()) ? traits.strafeShare / 2
                                                       : traits.strafeShare;
    const float draw = now.random.unit();
    const bool turnsBack =
        move_ == Move::Left ? now.random.chance(0.75F) : move_ != Move::Right && now.random.chance(0.5F);
    outOfRange_ = distance > firingRange(now);
    move_ = unarmed || outOfRange_                       ? Move::Charge
            : draw < push && !gun.reloading()            ? Move::Push
            : draw < push + strafe                       ? (turnsBack ? Move::Right : Move::Left)
            : farness < 0.25F && now.random.chance(0.6F) ? Move::Back
                                                         : Move::Stand;
    crouches_ =
        move_ != Move::Charge && now.random.chance(traits.crouchShare) && canShootCrouched(now, target);
    jumps_ = !crouches_ && now.random.chance(traits.jumpShare);
    routed_ = false;
    nextMoveMs_ = now.laterBy(350, 1000);
}

Plan Duel::fight(const Situation& now, const std::optional<nav::Place>& here, const Target& target,
                 bool rooted, RouteFollower& route) {
    constexpr float room = 32;
    constexpr float roomToJump = 130;
    const bool hasClosedIn = outOfRange_ && glm::distance(target.feet, now.state.origin) < firingRange(now);
    if (now.nowMs() >= nextMoveMs_ || hasClosedIn) chooseMove(now, target);
    const Vec2 toward = headingAlong(target.feet - now.state.origin);
    Plan plan{.gaze = target.aimPoint() - now.state.eye(),
              .stance = crouches_ ? sim::Stance::Crouch : sim::Stance::Stand};
    if (!here || rooted) return plan;
    switch (move_) {
    case Move::Stand: break;
    case Move::Left: plan.heading = leftOf(toward); break;
    case Move::Right: plan.heading = -leftOf(toward); break;
    case Move::Back: plan.heading = -toward; break;
    case Move::Push:
    case Move::Charge: plan.heading = toward; break;
    }
    const float clear =
        plan.heading == Vec2{0} ? roomToJump : now.navigator.clearance(*here, plan.heading, roomToJump);
    // From a crouch, the key would only stand it up.
    plan.jumps =
        jumps_ && clear >= roomToJump && now.state.onGround && now.state.stance == sim::Stance::Stand;
    jumps_ = jumps_ && !plan.jumps;
    if (plan.heading == toward && (routed_ || clear < 2 * room)) {
        const auto goal = routed_ ? std::nullopt : now.navigator.locate(target.feet);
        routed_ =
            routed_ || (goal && now.navigator.connected(*here, *goal) && route.goTo(now, *here, *goal, {}));
        plan.followsRoute = routed_;
        plan.heading = Vec2{0};
    } else if (clear < room) {
        plan.heading = Vec2{0};
        move_ = move_ == Move::Left ? Move::Right : Move::Left;
    }
    return plan;
}

}  // namespace oiw::bots

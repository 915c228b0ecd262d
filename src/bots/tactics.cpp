#include "bots/tactics.h"

namespace oiw::bots {
namespace {

constexpr Vec3 standingEye{0, 0, sim::eyeHeightOf(sim::Stance::Stand)};

bool canShootCrouched(const Situation& now, const Target& target) {
    const Vec3 eye = now.state.origin + Vec3{0, 0, sim::eyeHeightOf(sim::Stance::Crouch)};
    return !now.space.blocks(eye, target.aimPoint(),
                             assets::contents::blocksBullets | assets::contents::blocksSight);
}

// The farther of two random places, so that a patrol crosses the map.
nav::Place patrolGoal(const Situation& now, const nav::Place& here) {
    const nav::Place first = now.navigator.randomPlace(now.random, here);
    const nav::Place second = now.navigator.randomPlace(now.random, here);
    return glm::distance(first.point, here.point) > glm::distance(second.point, here.point) ? first : second;
}

bool isAlert(const Situation& now, const std::optional<Clue>& clue) {
    constexpr float startlingRange = 1200;
    constexpr int64_t alertMs = 1500;
    return clue && now.nowMs() < clue->timeMs + alertMs &&
           (clue->kind != Clue::Kind::Heard || glm::distance(clue->eye, now.state.origin) < startlingRange);
}

}  // namespace

void Tactics::chooseMove(const Situation& now, const Target& target, RouteFollower& route) {
    constexpr float tooClose = 120;
    constexpr float crouchingRange = 500;
    constexpr float tooDistant = 1400;
    const sim::WeaponState& gun = now.state.weapon;
    const float distance = glm::distance(target.feet, now.state.origin);
    const bool unarmed = gun.held().clip + gun.held().reserve == 0;
    nextMoveMs_ = now.laterBy(500, 1300);

    if (here_ && (unarmed || (distance > tooDistant && now.random.chance(0.5F)))) {
        const auto goal = now.navigator.locate(target.feet);
        move_ = Move::Advance;
        if (goal && route.start(now, *here_, *goal)) return;
    }
    if (distance < tooClose || (gun.reloading() && now.random.chance(0.5F))) {
        move_ = Move::Retreat;
    } else if (gun.reloading() || now.random.chance(now.traits.strafeShare)) {
        move_ = now.random.chance(0.5F) ? Move::Left : Move::Right;
    } else {
        const bool crouches =
            distance > crouchingRange && now.random.chance(0.6F) && canShootCrouched(now, target);
        move_ = crouches ? Move::Crouch : Move::Hold;
    }
}

Plan Tactics::fight(const Situation& now, const Target& target, RouteFollower& route) {
    constexpr float room = 32;
    if (now.nowMs() >= nextMoveMs_) chooseMove(now, target, route);
    const Vec2 toward = headingAlong(target.feet - now.state.origin);
    Plan plan{.gaze = target.aimPoint() - now.state.eye()};
    switch (move_) {
    case Move::Hold: break;
    case Move::Crouch: plan.stance = sim::Stance::Crouch; break;
    case Move::Left: plan.heading = leftOf(toward); break;
    case Move::Right: plan.heading = -leftOf(toward); break;
    case Move::Advance: plan.followsRoute = true; break;
    case Move::Retreat: plan.heading = -toward; break;
    }
    if (plan.heading != Vec2{0} && (!here_ || now.navigator.clearance(*here_, plan.heading, room) < room)) {
        plan.heading = Vec2{0};
        move_ = move_ == Move::Left ? Move::Right : Move::Left;
    }
    return plan;
}

void Tactics::chooseGoal(const Situation& now, const nav::Place& here, const std::optional<Clue>& clue,
                         RouteFollower& route) {
    if (clue && clue->timeMs >= nextClueMs_) {
        // Not every distant shot draws a bot, or a whole team would move as one.
        const bool heard = clue->kind == Clue::Kind::Heard;
        nextClueMs_ = heard ? now.laterBy(2000, 5000) : now.laterBy(500, 1000);
        const auto goal = now.navigator.locate(clue->eye - standingEye);
        if (goal && (!heard || now.random.chance(0.5F))) route.start(now, here, *goal);
    }
    if (route.done()) route.start(now, here, patrolGoal(now, here));
}

Plan Tactics::travel(const Situation& now, const std::optional<Clue>& clue, RouteFollower& route) {
    constexpr float lookAhead = 160;
    constexpr float sprintingRoom = 300;
    if (now.nowMs() >= nextSweepMs_) {
        sweep_ = now.random.chance(0.4F) ? now.random.between(-0.9F, 0.9F) : 0;
        nextSweepMs_ = now.laterBy(600, 1500);
    }

    const Vec3 feet = now.state.origin;
    const Vec3 ahead = route.pointAhead(feet, lookAhead) - feet;
    if (isAlert(now, clue)) return {.followsRoute = true, .gaze = clue->eye - now.state.eye()};

    const bool straight = glm::distance(route.pointAhead(feet, sprintingRoom), feet) > sprintingRoom * 0.9F;
    const bool rested = now.state.sprintUsedMs == 0 && sweep_ == 0;
    const bool sprints = straight && !now.state.weapon.reloading() && (now.state.sprinting || rested);
    const Vec2 aside = leftOf(Vec2{ahead}) * (sprints ? 0 : sweep_);
    return {.followsRoute = true, .gaze = {Vec2{ahead} + aside, ahead.z / 2}, .sprints = sprints};
}

std::optional<Plan> Tactics::runErrand(const Situation& now, const nav::Place& here, const Errand& errand,
                                       const std::optional<Clue>& clue, RouteFollower& route) {
    constexpr float lastStretch = 90;
    const bool isNew = errand_ != errand;
    const bool arrived = hasArrived(errand, now);
    if (isNew || (route.done() && !arrived && now.nowMs() >= nextErrandMs_)) {
        const auto goal = placeFor(errand, here, now);
        errandFailed_ = !goal || !route.start(now, here, *goal);
        errand_ = errand;
        nextErrandMs_ = errand.enters && !errandFailed_ ? now.laterBy(700, 1200) : now.laterBy(5000, 9000);
    }
    if (errandFailed_) return std::nullopt;
    if (!arrived && !route.done()) return travel(now, clue, route);

    if (now.nowMs() >= nextSweepMs_) {
        wandering_ = headingOf(now.random.between(0, 360));
        nextSweepMs_ = now.laterBy(900, 2200);
    }
    Plan plan{.gaze = isAlert(now, clue) ? clue->eye - now.state.eye() : Vec3{wandering_, 0}};
    // A route ends a little short of its goal.
    const Vec3 rest = errand.site.origin - now.state.origin;
    if (errand.enters && !arrived && glm::length(rest) < errand.site.radius + lastStretch)
        plan.heading = headingAlong(rest);
    if (arrived && now.self.slot % 3 != 0) plan.stance = sim::Stance::Crouch;
    return plan;
}

// Off the mesh, a bot walks straight lines until it is on it again.
Plan Tactics::wander(const Situation& now, const std::optional<Clue>& clue) {
    if (now.nowMs() >= nextMoveMs_) {
        wandering_ = headingOf(now.random.between(0, 360));
        nextMoveMs_ = now.laterBy(800, 2000);
    }
    return {.heading = wandering_,
            .gaze = isAlert(now, clue) ? clue->eye - now.state.eye() : Vec3{wandering_, 0}};
}

Plan Tactics::decide(const Situation& now, const Perception& perception, RouteFollower& route) {
    if (now.state.onGround || !here_) here_ = now.navigator.locate(now.state.origin);
    if (here_) route.review(now, *here_);
    const std::optional<Errand> errand = errandOf(now);
    const bool keepsAtIt = errand && (errand->urgent || hasArrived(*errand, now));
    if (errand && here_ && (keepsAtIt || !perception.target())) {
        if (auto plan = runErrand(now, *here_, *errand, perception.clue(), route)) {
            plan->sprints = plan->sprints && !perception.target();
            return *plan;
        }
    }
    if (perception.target()) {
        const Plan plan = fight(now, *perception.target(), route);
        if (plan.followsRoute) errand_.reset();
        return plan;
    }
    if (!here_) return wander(now, perception.clue());
    chooseGoal(now, *here_, perception.clue(), route);
    return travel(now, perception.clue(), route);
}

}  // namespace oiw::bots

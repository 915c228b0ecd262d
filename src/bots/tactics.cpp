#include "bots/tactics.h"

#include "bots/guns.h"
#include "bots/spots.h"

namespace oiw::bots {

struct Tactics::Moment {
    const Situation& now;
    const nav::Place& here;
    const Perception& perception;
    RouteFollower& route;
};

namespace {

float healthShare(const Situation& now) {
    return static_cast<float>(now.own.health) /
           static_cast<float>(sim::fullHealth(now.snapshot.match.tuning));
}

RouteFollower::Manner usualManner(const Situation& now) {
    return {.cover = now.persona.guile * (0.4F + now.traits.sense),
            .whimsy = 0.7F,
            .whim = now.squad().whim + now.self.slot * 256U + now.state.epoch};
}

// Those who take the bomb go the same way.
RouteFollower::Manner errandManner(const Situation& now, const Errand& errand) {
    if (errand.urgent || errand.duty == Duty::Defuse || errand.duty == Duty::Fetch) return {.near = 12};
    if (errand.duty != Duty::Plant && errand.duty != Duty::Escort) return usualManner(now);
    const auto spell = static_cast<uint32_t>(now.snapshot.match.round + now.snapshot.match.elapsedMs / 60000);
    return {.cover = 1, .whimsy = 1, .whim = now.squad().whim + spell, .near = 12};
}

}  // namespace

void Tactics::turnTo(const Situation& now, Tactic tactic) {
    tactic_ = tactic;
    untilMs_ = now.nowMs() + 25000;
    vigil_.reset();
    post_.reset();
    sneaks_ = false;
    now.squad().claims[now.self.slot].post = Claim::none;
}

bool Tactics::go(const Moment& moment, Tactic tactic, const nav::Place& goal, RouteFollower::Manner manner) {
    if (!moment.route.goTo(moment.now, moment.here, goal, manner)) return false;
    turnTo(moment.now, tactic);
    return true;
}

bool Tactics::goToPost(const Moment& moment, std::optional<int> post) {
    const Situation& now = moment.now;
    if (!post) return false;
    RouteFollower::Manner manner = errand_ ? errandManner(now, *errand_) : usualManner(now);
    manner.near = 16;
    if (!go(moment, Tactic::Hold, now.commons.ground.posts[*post].place, manner)) return false;
    post_ = post;
    now.squad().claims[now.self.slot].post = *post;
    return true;
}

void Tactics::beginVigil(const Moment& moment, std::optional<Vec3> first) {
    const Situation& now = moment.now;
    vigil_.emplace(now, post_ ? &now.commons.ground.posts[*post_] : nullptr, first);
    moment.route.stop();
}

void Tactics::reviewErrand(const Moment& moment) {
    const Situation& now = moment.now;
    if (now.nowMs() < nextErrandMs_) return;
    nextErrandMs_ = now.laterBy(300, 600);
    const std::optional<Errand> errand = errandOf(now, moment.here);
    const bool same =
        errand && errand_ ? errand->isSameAs(*errand_) : errand.has_value() == errand_.has_value();
    errand_ = errand;
    now.squad().claims[now.self.slot].site = errand && errand->enters() ? errand->index : Claim::none;
    if (!same && tactic_ < Tactic::Fight) turnTo(now, Tactic::Idle);
}

Plan Tactics::flee(const Moment& moment, const nav::Danger& blast) {
    const Situation& now = moment.now;
    if (tactic_ != Tactic::Flee || now.navigator.clearance(moment.here, wandering_, 32) < 32)
        wandering_ = escapeHeading(now, moment.here, blast.centre);
    turnTo(now, Tactic::Flee);
    const bool clear = glm::distance(blast.centre, now.state.origin) > blast.radius + 40;
    if (clear) return {};
    return {.heading = wandering_,
            .gaze = {wandering_, 0},
            .startled = true,
            .sprints = !moment.perception.target()};
}

// Better bots know sooner when a fight is lost.
void Tactics::considerCover(const Moment& moment) {
    const Situation& now = moment.now;
    const Perception& perception = moment.perception;
    const auto& clue = perception.clue();
    if (tactic_ == Tactic::Cover || now.nowMs() < nextCoverMs_ || !clue || !clue->isWithin(now, 1500)) return;
    const sim::WeaponState& gun = now.state.weapon;
    const bool hurt = healthShare(now) < (perception.enemiesInSight() > 1 ? 0.7F : 0.45F) &&
                      now.nowMs() < perception.lastHitMs() + 1500;
    const bool empty = perception.target() && gun.reloading();
    const float distance = glm::distance(clue->eye, now.state.eye());
    if ((!hurt && !empty) || distance < 280) return;
    nextCoverMs_ = now.laterBy(1200, 2000);
    if (!now.random.chance((0.15F + 0.75F * now.traits.sense) / std::max(now.persona.aggression, 1.0F)))
        return;
    const auto cover = findCover(now, moment.here, clue->eye);
    if (!cover || !go(moment, Tactic::Cover, *cover, {.near = 10})) return;
    threat_ = clue->eye;
    untilMs_ = now.laterBy(3500, 6500);
    sneaks_ = now.space.blocks(threat_, cover->point + standingEye, assets::contents::solid)
                  ? now.random.chance(now.traits.holdCrouchShare)
                  : true;
}

std::optional<Plan> Tactics::keepCover(const Moment& moment) {
    const Situation& now = moment.now;
    const bool there = moment.route.done();
    const bool heals = sim::regenerationDelayMs(now.snapshot.match.tuning) > 0;
    const bool fit = !now.state.weapon.reloading() && (healthShare(now) > 0.7F || !heals);
    if (now.nowMs() > untilMs_ || (there && (fit || moment.perception.target()))) {
        turnTo(now, Tactic::Idle);
        nextClueMs_ = 0;
        return std::nullopt;
    }
    return Plan{.followsRoute = !there,
                .gaze = threat_ - now.state.eye(),
                .stance = there && sneaks_ ? sim::Stance::Crouch : sim::Stance::Stand};
}

void Tactics::considerClue(const Moment& moment, const Clue& clue) {
    const Situation& now = moment.now;
    const Persona& persona = now.persona;
    if (clue.timeMs < nextClueMs_ && tactic_ != Tactic::Idle) return;
    if (!clue.isWithin(now, clue.kind >= Clue::Kind::Seen ? 8000 : 4000) || now.nowMs() < nextClueMs_) return;
    const bool direct = clue.kind >= Clue::Kind::Seen;
    nextClueMs_ = direct ? now.laterBy(1500, 2500) : now.laterBy(3000, 6000);
    const float distance = glm::distance(clue.eye, now.state.eye());
    if (errand_) {
        const bool strays = glm::distance(clue.eye, errand_->site.origin) > errand_->range;
        const bool searches =
            errand_->contested && glm::distance(clue.eye, errand_->site.origin) < 2 * errand_->site.radius;
        if (errand_->enters() ? !searches : strays) return;
    }
    // Not every distant shot draws a bot, or a whole team would move as one.
    const bool busy = vigil_ || tactic_ == Tactic::Flank;
    if (!direct && (busy || !now.random.chance(0.35F + 0.3F * persona.aggression))) return;

    const sim::WeaponState& gun = now.state.weapon;
    const bool weak =
        healthShare(now) < 0.5F || (gun.held().clip * 4 < now.weapon().clipSize && gun.held().reserve > 0);
    const float waiting = persona.patience * (weak ? 3 : 0.3F) * (now.habits.restOwedMs > -3000 ? 1 : 0.1F);
    const float flanking = distance > 500 ? persona.guile * (0.15F + 0.5F * now.traits.sense) : 0;
    const float draw = now.random.between(0, waiting + flanking + persona.aggression);
    if (draw < waiting) {
        const bool near = direct || distance < 600;
        if (!near && goToPost(moment, pickPost(now, moment.here, moment.here.point, 400, clue.eye))) return;
        turnTo(now, Tactic::Hold);
        beginVigil(moment, clue.eye);
        return;
    }
    const auto goal = now.navigator.locate(clue.feet());
    if (!goal || !now.navigator.connected(moment.here, *goal)) return;
    RouteFollower::Manner manner = usualManner(now);
    manner.near = 60;
    const bool flanks = draw < waiting + flanking;
    if (flanks)
        manner.shunned = {glm::mix(moment.here.point, goal->point, 0.6F), 0.33F * distance, 2.5F * distance};
    if (!go(moment, flanks ? Tactic::Flank : Tactic::Investigate, *goal, manner)) return;
    sneaks_ = now.random.chance(0.12F * persona.patience);
    if (flanks) nextClueMs_ = now.laterBy(4000, 7000);
}

// Time on the move earns time standing still.
void Tactics::considerRest(const Moment& moment) {
    constexpr float detour = 350;
    const Situation& now = moment.now;
    const bool free = tactic_ == Tactic::Hunt || tactic_ == Tactic::Investigate ||
                      (tactic_ == Tactic::Errand && errand_ && errand_->duty == Duty::Skirmish);
    if (!free || now.habits.restOwedMs < Vigil::lengthMs(now) / 2) return;
    const Vec3 ahead = moment.route.pointAhead(moment.here.point, detour / 2);
    if (goToPost(moment, pickPost(now, moment.here, ahead, detour, moment.route.goal()))) return;
    if (now.navigator.isLow(moment.here)) return;
    const std::optional<Vec3> corner = appearanceOn(now, moment.route.cornersAhead());
    turnTo(now, Tactic::Hold);
    beginVigil(moment, corner);
}

void Tactics::enterSite(const Moment& moment, const Errand& errand) {
    const Situation& now = moment.now;
    // While an enemy hides in the site, it is searched.
    if (hasArrived(errand, now) && !errand.contested &&
        (tactic_ != Tactic::Errand || !vigil_ || errand.site.radius < 64)) {
        turnTo(now, Tactic::Errand);
        beginVigil(moment, std::nullopt);
        return;
    }
    const auto goal = placeWithin(errand.site, moment.here, now);
    if (goal && go(moment, Tactic::Errand, *goal, errandManner(now, errand))) return;
    // There is no way in from here.
    errand_.reset();
    nextErrandMs_ = now.laterBy(8000, 12000);
    now.squad().claims[now.self.slot].site = Claim::none;
    go(moment, Tactic::Hunt, huntingGoal(now, moment.here), usualManner(now));
}

void Tactics::escort(const Moment& moment, const Errand& errand) {
    constexpr float leash = 420;
    const Situation& now = moment.now;
    const Vec3 carrier = now.snapshot.match.bomb.origin;
    const float carriersRest = glm::distance(carrier, errand.site.origin);
    if (carriersRest < errand.range) {
        guard(moment, errand);
        return;
    }
    const bool apart = glm::distance(carrier, now.state.origin) > leash;
    if (apart && glm::distance(now.state.origin, errand.site.origin) < carriersRest && !vigil_) {
        turnTo(now, Tactic::Errand);
        beginVigil(moment, std::nullopt);
    } else {
        const auto goal = apart ? now.navigator.locate(carrier) : placeWithin(errand.site, moment.here, now);
        if (!goal || !go(moment, Tactic::Errand, *goal, errandManner(now, errand))) guard(moment, errand);
    }
    untilMs_ = now.laterBy(1200, 2000);
}

void Tactics::guard(const Moment& moment, const Errand& errand) {
    const Situation& now = moment.now;
    const Vec3 centre = errand.site.origin;
    if (errand.duty == Duty::Guard || errand.duty == Duty::Escort) {
        // A guard wants the site in sight, and a fresh place that is not far from its last.
        std::optional<int> post;
        const bool inside = glm::distance(centre, moment.here.point) < errand.range;
        for (int attempt = 0; attempt < 4; ++attempt) {
            post = pickPost(now, moment.here, inside ? glm::mix(centre, moment.here.point, 0.4F) : centre,
                            0.75F * errand.range);
            if (post && !now.space.blocks(now.commons.ground.posts[*post].place.point + standingEye,
                                          centre + standingEye, assets::contents::blocksSight))
                break;
        }
        if (goToPost(moment, post)) return;
    }
    const auto place = pickPlace(now, moment.here, centre, errand.range);
    const Tactic tactic = errand.duty == Duty::Skirmish ? Tactic::Errand : Tactic::Hold;
    if (!place || !go(moment, tactic, *place, usualManner(now)))
        go(moment, Tactic::Hunt, huntingGoal(now, moment.here), usualManner(now));
}

void Tactics::chooseGoal(const Moment& moment) {
    const Situation& now = moment.now;
    if (!errand_) {
        const bool roams = now.random.chance(0.25F * now.persona.patience);
        const auto post = roams ? pickPost(now, moment.here, moment.here.point, 1500) : std::nullopt;
        go(moment, Tactic::Hunt, post ? now.commons.ground.posts[*post].place : huntingGoal(now, moment.here),
           usualManner(now));
    } else if (const Errand errand = *errand_; errand.enters()) {
        enterSite(moment, errand);
    } else if (errand.duty == Duty::Escort) {
        escort(moment, errand);
    } else {
        guard(moment, errand);
    }
}

Plan Tactics::travel(const Moment& moment) {
    constexpr float sprintingRoom = 240;
    constexpr float sprintSpellMs = 700;
    const Situation& now = moment.now;
    const RouteFollower& route = moment.route;
    const Vec3 feet = now.state.origin;
    const bool seeks = tactic_ == Tactic::Investigate || tactic_ == Tactic::Flank;
    Plan plan{.followsRoute = true, .calm = true};
    if (attention_.heed(now, here_, moment.perception.clue(), seeks, plan)) {
        if (sneaks_ && seeks) plan.stance = sim::Stance::Crouch;
        return plan;
    }

    float& owedMs = now.habits.sprintOwedMs;
    const float share = std::min(now.traits.sprintShare * (0.6F + 0.4F * now.persona.aggression), 1.0F);
    owedMs = glm::clamp(owedMs + ponderMs * (share - (now.state.sprinting ? 1.0F : 0)), -3000.0F, 3000.0F);
    const bool straight = glm::distance(route.pointAhead(feet, sprintingRoom), feet) > sprintingRoom * 0.85F;
    const bool eager =
        (errand_ && errand_->urgent) || owedMs > (now.state.sprinting ? -sprintSpellMs : sprintSpellMs / 2);
    plan.sprints = straight && eager && (now.state.sprinting || now.state.sprintUsedMs < 2000) &&
                   !now.state.weapon.reloading() && !route.nearsPassage(feet);
    plan.gaze = attention_.scan(now, route, plan.sprints);
    return plan;
}

Plan Tactics::carryOn(const Moment& moment) {
    constexpr float lastStretch = 70;
    const Situation& now = moment.now;
    const auto& clue = moment.perception.clue();
    if (tactic_ >= Tactic::Fight) turnTo(now, Tactic::Idle);
    if (clue) considerClue(moment, *clue);
    considerRest(moment);

    const bool enters = errand_ && errand_->enters() && tactic_ == Tactic::Errand;
    const bool arrived = enters && hasArrived(*errand_, now);
    if (enters && !arrived && !vigil_ && moment.route.done() && now.nowMs() < untilMs_) {
        // The mesh ends a little short of a site that stands against a wall.
        const Vec3 rest = errand_->site.origin - now.state.origin;
        untilMs_ = std::min(untilMs_, now.nowMs() + 380);
        if (glm::length(rest) < errand_->site.radius + lastStretch)
            return {.heading = headingAlong(rest), .gaze = {headingAlong(rest), 0}};
    }
    if (tactic_ == Tactic::Hold && !vigil_ && moment.route.done()) {
        const bool minds = errand_ && errand_->duty == Duty::Guard &&
                           (errand_->index == Claim::none || now.random.chance(0.4F)) &&
                           isVisible(now, errand_->site.origin + standingEye);
        beginVigil(moment, minds ? std::optional{errand_->site.origin + Vec3{0, 0, 48}} : std::nullopt);
    }
    const bool ended =
        vigil_ ? vigil_->over(now) || (enters && (!arrived || errand_->contested)) : moment.route.done();
    if (tactic_ == Tactic::Idle || ended || now.nowMs() > untilMs_) {
        const bool searched = tactic_ == Tactic::Investigate || tactic_ == Tactic::Flank;
        if (searched) nextClueMs_ = now.nowMs();
        chooseGoal(moment);
    }

    const float share = std::min(now.traits.holdShare * now.persona.patience, 0.9F);
    now.habits.restOwedMs = glm::clamp(now.habits.restOwedMs + ponderMs * (vigil_ ? -1 : share / (1 - share)),
                                       -6000.0F, 15000.0F);
    if (!vigil_) return travel(moment);
    Plan plan = vigil_->keep(now);
    attention_.heed(now, here_, clue, false, plan);
    return plan;
}

// Off the mesh, a bot walks straight lines until it is on it again.
Plan Tactics::wander(const Situation& now) {
    if (tactic_ != Tactic::Idle || now.nowMs() >= untilMs_) {
        turnTo(now, Tactic::Idle);
        wandering_ = headingOf(now.random.between(0, 360));
        untilMs_ = now.laterBy(800, 2000);
    }
    return {.heading = wandering_, .gaze = {wandering_, 0}};
}

Plan Tactics::decide(const Situation& now, const Perception& perception, const Wariness& wariness,
                     RouteFollower& route) {
    if (now.state.onGround || !here_) here_ = now.navigator.locate(now.state.origin);
    const auto& target = perception.target();
    if (!here_ || now.state.carriage == sim::Carriage::Downed) {
        if (target) return duel_.fight(now, std::nullopt, *target, true, route);
        Plan plan = here_ ? Plan{} : wander(now);
        attention_.heed(now, here_, perception.clue(), true, plan);
        return plan;
    }
    if (route.crossing()) return {.followsRoute = true};

    const Moment moment{now, *here_, perception, route};
    reviewErrand(moment);
    const bool urgent = errand_ && errand_->urgent;
    const bool stays = errand_ && hasArrived(*errand_, now);
    const Plan plan = [&] {
        if (wariness.blast() && !urgent) return flee(moment, *wariness.blast());
        if (!urgent && !stays) considerCover(moment);
        if (tactic_ == Tactic::Cover) {
            if (const auto hiding = keepCover(moment)) return *hiding;
        }
        if (!target || (urgent && !stays)) return carryOn(moment);
        const sim::Stance held = vigil_ || tactic_ == Tactic::Fight ? now.state.stance : sim::Stance::Stand;
        turnTo(now, Tactic::Fight);
        nextClueMs_ = 0;
        Plan fighting = duel_.fight(now, here_, *target, held == sim::Stance::Prone, route);
        if (held == sim::Stance::Prone) fighting.stance = held;
        // It does not step out of what it is taking.
        const Vec3 step = now.state.origin + Vec3{fighting.heading * 40.0F, 0};
        if (stays && (fighting.followsRoute || !isInside(errand_->site, step, {1, 70}, now.level))) {
            fighting.followsRoute = false;
            fighting.heading = Vec2{0};
        }
        return fighting;
    }();
    if (plan.followsRoute) route.review(now, *here_, wariness.mines());
    return plan;
}

Occasion Tactics::occasion(const Situation& now) const {
    const bool nearsSite =
        errand_ && errand_->enters() && glm::distance(errand_->site.origin, now.state.origin) < 900;
    return {.pushes = tactic_ == Tactic::Investigate || tactic_ == Tactic::Flank || nearsSite,
            .crossesOpen = nearsSite || tactic_ == Tactic::Cover,
            .watched = vigil_ && tactic_ == Tactic::Hold ? std::optional{vigil_->watched()} : std::nullopt};
}

}  // namespace oiw::bots

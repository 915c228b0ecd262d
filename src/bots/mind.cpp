#include "bots/mind.h"

#include <algorithm>

#include <fmt/format.h>

#include "bots/guns.h"
#include "bots/streak_call.h"

namespace oiw::bots {
namespace {

// With an effort of 1 the stick is pushed all the way, whatever the direction.
void setMove(sim::UserCmd& command, Vec2 heading, float yaw, float effort = 1) {
    const Vec2 facing = headingOf(yaw);
    const Vec2 stick{glm::dot(heading, facing), -glm::dot(heading, leftOf(facing))};
    const float scale = effort * sim::fullMove / std::max({glm::abs(stick.x), glm::abs(stick.y), 0.01F});
    command.forward = static_cast<int8_t>(glm::round(stick.x * scale));
    command.right = static_cast<int8_t>(glm::round(stick.y * scale));
}

// A sprint starts with a fresh press, and ends when the stick is eased.
void setSprint(sim::UserCmd& command, const sim::PlayerState& state, bool wanted) {
    constexpr int8_t eased = 100;
    if (!wanted || glm::abs(command.right) > sim::fullMove / 2) {
        if (state.sprinting) command.forward = std::min(command.forward, eased);
    } else if ((state.heldButtons & sim::button::sprint) == 0 || state.sprinting) {
        command.buttons |= sim::button::sprint;
    }
}

}  // namespace

Mind::Mind(const Situation& now)
    : aim_{now.state.view},
      dead_{!now.state.alive},
      respawnMs_{now.laterBy(sim::earliestRespawnMs, sim::forcedRespawnMs - 500)} {}

Vec2 Mind::wantedHeading(const Situation& now) {
    // Setting a claymore roots the feet for a moment. Trying to walk then would set off a needless escape.
    const sim::WeaponPhase phase = now.state.weapon.phase;
    const bool rooted =
        (phase == sim::WeaponPhase::Firing || sim::isThrow(phase)) && now.weapon().freezesMovementWhenFiring;
    if (halts_ || rooted) return Vec2{0};
    if (!plan_.followsRoute) return plan_.heading;
    const Vec2 heading = route_.advance(now);
    return plan_.drift == 0 ? heading : headingAlong({heading + leftOf(heading) * plan_.drift, 0});
}

void Mind::imitateWalk(const Situation& now) {
    constexpr float lookAhead = 150;
    constexpr float straightOn = 0.94F;
    const Vec3 feet = now.state.origin;
    if (now.schooling.clips.empty() || !plan_.calm || route_.nearsPassage(feet)) return;
    const Vec2 ahead = headingAlong(route_.pointAhead(feet, lookAhead) - feet);
    const auto manner =
        stride_.follow(now.schooling.clips,
                       {Vec2{now.state.velocity}, ahead, now.state.view.yaw, now.state.stance, plan_.sprints},
                       now.nowMs(), now.random);
    if (!manner) return;
    // A corner that it means to check comes first.
    if (glm::dot(headingAlong(plan_.gaze), ahead) > straightOn) plan_.gaze = toAxes(manner->gaze).forward;
    if (now.traits.fitted || (tactics_.errand() && tactics_.errand()->urgent)) return;
    plan_.stance = manner->stance;
    plan_.sprints = manner->sprints && !now.state.weapon.reloading();
}

void Mind::ponder(const Situation& now) {
    constexpr int hopelessFailures = 3;
    constexpr float roomToDrift = 80;
    perception_.look(now);
    wariness_.look(now, perception_);
    plan_ = tactics_.decide(now, perception_, wariness_, route_);
    imitateWalk(now);
    const auto& here = tactics_.here();
    const bool facesAway = glm::dot(headingAlong(plan_.gaze), headingOf(now.state.gait.legsYaw)) < 0.3F;
    if (plan_.stance == sim::Stance::Prone && now.state.stance == sim::Stance::Prone && facesAway)
        plan_.stance = sim::Stance::Crouch;
    if (plan_.drift != 0 &&
        (!here || now.navigator.clearance(*here, wantedHeading(now), roomToDrift) < roomToDrift))
        plan_.drift = 0;

    const auto& errand = tactics_.errand();
    if (tactics_.tactic() == Tactic::Flee || (errand && errand->urgent) || worksAtBomb(now)) {
        ordnance_.abandon(now);
    } else if (!route_.crossing() && !route_.ducks(now.state.origin)) {
        Occasion occasion = tactics_.occasion(now);
        occasion.helicopter = wariness_.marksHelicopter();
        ordnance_.consider(now, perception_, occasion);
    }

    const int failures = footwork_.failures();
    const Vec2 heading = route_.crossing() ? Vec2{0} : wantedHeading(now);
    footwork_.review(now, here, heading);
    if (footwork_.failures() > failures && failures >= hopelessFailures) {
        route_.avoid(now.state.origin + Vec3{heading * 24.0F, 0});
        if (failures >= 2 * hopelessFailures) route_.stop();
    }
}

std::string Mind::describe() const {
    constexpr std::array<std::string_view, 9> tactics{"at a loss",     "hunting",      "holding",
                                                      "investigating", "flanking",     "on an errand",
                                                      "fighting",      "taking cover", "fleeing a frag"};
    if (dead_) return "dead";
    const auto place = [](Vec3 point) {
        return fmt::format("{:.0f} {:.0f} {:.0f}", point.x, point.y, point.z);
    };
    const auto& target = perception_.target();
    const auto& errand = tactics_.errand();
    const auto& clue = perception_.clue();
    std::string text{tactics[static_cast<size_t>(tactics_.tactic())]};
    if (target) text += fmt::format("; aiming at player {} at {}", target->slot, place(target->feet));
    if (plan_.followsRoute && !route_.done())
        text += fmt::format("; {} to {}", plan_.sprints ? "sprinting" : "walking", place(route_.goal()));
    if (const auto& crossing = route_.crossing())
        text += fmt::format("; at a {}", nav::wayNames[static_cast<size_t>(crossing->passage().way)]);
    if (ordnance_.busy()) text += fmt::format("; {}", ordnance_.describe());
    if (wariness_.marksHelicopter()) text += "; sees the helicopter";
    if (!wariness_.mines().empty()) text += "; knows of a claymore";
    if (errand) text += fmt::format("; {} the objective at {}", errand->doing(), place(errand->site.origin));
    if (clue && !target) {
        constexpr std::array senses{"was told of", "the UAV showed", "heard", "saw", "was hit by"};
        text += fmt::format("; {} an enemy at {}", senses[static_cast<size_t>(clue->kind)], place(clue->eye));
    }
    if (footwork_.failures() > 0) text += fmt::format("; stuck {} times running", footwork_.failures());
    return text;
}

// A fight is finished first, unless the bomb is nearly done or time is short.
bool Mind::worksAtBomb(const Situation& now) const {
    if (now.own.use != sim::UseKind::Plant && now.own.use != sim::UseKind::Defuse) return false;
    const bool pressed = tactics_.errand() && tactics_.errand()->urgent;
    const bool underFire =
        perception_.target() && (now.own.workDone == 0 || now.nowMs() < perception_.lastHitMs() + 1000);
    return pressed || now.own.workDone > 0.5F || (!underFire && tactics_.tactic() != Tactic::Flee);
}

void Mind::useHands(const Situation& now, Vec3 crossingGaze, sim::UserCmd& command) {
    const auto handiwork = ordnance_.work(now, perception_);
    halts_ = handiwork && tactics_.tactic() != Tactic::Flee;
    if (handiwork) {
        aim_.flick(now, handiwork->gaze);
        command.buttons = handiwork->buttons;
        return;
    }

    std::optional<Target> target = perception_.target();
    const bool idle = !plan_.startled && !(tactics_.errand() && tactics_.errand()->urgent);
    if (!target && idle) {
        target = wariness_.mark(now);
        halts_ = target && !wariness_.marksHelicopter();
    }
    if (crossingGaze != Vec3{0}) {
        target.reset();
        aim_.flick(now, crossingGaze);
    } else if (target) {
        aim_.track(now, *target);
    } else if (plan_.startled) {
        aim_.flick(now, plan_.gaze);
    } else {
        aim_.glance(now, plan_.gaze);
    }
    if (target && glm::distance(target->feet, now.state.origin) > firingRange(now)) target.reset();
    // Aiming with a detonator in hand would set it off.
    if (now.state.weapon.holster <= sim::Holster::Secondary ||
        now.weapon().type == assets::WeaponType::Bullet) {
        command.buttons = trigger_.work(now, target, aim_.feelsOnTarget());
        const bool aimOnlyAims = !now.weapon().akimbo.exists && !now.state.weapon.deployed();
        if (plan_.sights && !target && aimOnlyAims) command.buttons |= sim::button::aim;
    }
    command.buttons |= gunCare_.work(now, perception_);
}

void Mind::useFeet(const Situation& now, sim::UserCmd& command) {
    // What is in the way may be a door that has closed since the route was laid.
    if (now.own.use == sim::UseKind::Trigger && footwork_.failures() > 0) command.buttons |= sim::button::use;
    if (footwork_.wantsToJump(now) || plan_.jumps) command.buttons |= sim::button::jump;
    const bool ducks = footwork_.wantsToDuck(now) || (plan_.followsRoute && route_.ducks(now.state.origin));
    command.stance = ordnance_.busy() ? sim::Stance::Stand : ducks ? sim::Stance::Crouch : plan_.stance;
    setMove(command, footwork_.steer(now, wantedHeading(now)), aim_.view().yaw);
    // A ladder that was run into is backed down.
    if (now.state.carriage == sim::Carriage::Ladder) command.forward = -sim::fullMove;
    setSprint(command, now.state, plan_.sprints && !wariness_.marksHelicopter());
}

sim::UserCmd Mind::act(const Situation& now) {
    sim::UserCmd command;
    if (!now.state.alive || now.state.frozen) {
        command.setView(now.state.view);
        if (!now.state.alive && now.nowMs() >= respawnMs_) command.buttons = sim::button::use;
        return command;
    }

    // The neck turns only so far on a ladder, in a mantle or lying down.
    if (glm::abs(wrapDegrees(aim_.view().yaw - now.state.view.yaw)) > 2) aim_ = Aim{now.state.view};
    perception_.sense(now);
    if ((now.snapshot.tick + now.self.slot) % ponderTicks == 0) ponder(now);
    const std::optional<Crossing::Moves> moves =
        route_.crossing() && !footwork_.escapes(now) ? std::optional{route_.cross(now)} : std::nullopt;
    // Where a passage is the only way on, the next try must not start from the same spot.
    if (moves && moves->thwarted) footwork_.escape(now, *moves->thwarted);
    useHands(now, moves ? moves->gaze : Vec3{0}, command);
    command.setView(aim_.view());
    if (worksAtBomb(now)) {
        command.buttons = sim::button::use;
        command.stance = sim::Stance::Crouch;
        return command;
    }
    callStreak(now, perception_, command);
    if (moves) {
        if (moves->gaze != Vec3{0}) command.buttons &= ~sim::button::aim;
        if (moves->jumps) command.buttons |= sim::button::jump;
        setMove(command, moves->heading, aim_.view().yaw, moves->effort);
        setSprint(command, now.state, false);
    } else {
        useFeet(now, command);
    }
    return command;
}

}  // namespace oiw::bots

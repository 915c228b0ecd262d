#include "bots/mind.h"

#include <algorithm>

#include <fmt/format.h>

#include "sim/rules.h"

namespace oiw::bots {
namespace {

// The stick is pushed all the way, whatever the direction.
void setMove(sim::UserCmd& command, Vec2 heading, float yaw) {
    const Vec2 facing = headingOf(yaw);
    const Vec2 stick{glm::dot(heading, facing), -glm::dot(heading, leftOf(facing))};
    const float scale = sim::fullMove / std::max({glm::abs(stick.x), glm::abs(stick.y), 0.01F});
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

// An airstrike waits for news of an enemy who is far enough away.
void callStreak(const Situation& now, const std::optional<Clue>& clue, sim::UserCmd& command) {
    constexpr int64_t askEveryTicks = 250;
    constexpr float safeDistance = 900;
    constexpr int64_t freshMs = 4000;
    if (now.own.streak == sim::Streak::None || (now.snapshot.tick + now.self.slot) % askEveryTicks != 0)
        return;
    if (now.own.streak == sim::Streak::Airstrike) {
        if (!clue || now.nowMs() > clue->timeMs + freshMs ||
            glm::distance(clue->eye, now.state.origin) < safeDistance)
            return;
        command.setMark(Vec2{clue->eye});
    }
    command.buttons |= sim::button::streak;
}

// With rounds to spare.
bool seesHelicopter(const Situation& now) {
    constexpr float range = 3000;
    const auto& craft = now.snapshot.match.helicopter;
    return craft && craft->phase == sim::FlightPhase::Circling && craft->owner != now.self.slot &&
           sim::rulesOf(now.level.mode).areEnemies(now.self.team, craft->team) &&
           now.state.weapon.held().reserve >= now.weapon().clipSize &&
           glm::distance(craft->origin, now.state.eye()) < range &&
           !now.space.blocks(now.state.eye(), craft->origin, assets::contents::blocksSight);
}

}  // namespace

Mind::Mind(const Situation& now)
    : aim_{now.state.view}, respawnMs_{now.laterBy(sim::earliestRespawnMs, sim::forcedRespawnMs - 500)} {}

Vec2 Mind::wantedHeading(const Situation& now) {
    return plan_.followsRoute ? route_.advance(now.state.origin) : plan_.heading;
}

void Mind::ponder(const Situation& now) {
    constexpr int hopelessFailures = 4;
    perception_.look(now);
    plan_ = tactics_.decide(now, perception_, route_);
    seesHelicopter_ = seesHelicopter(now);
    const int failures = footwork_.failures();
    footwork_.review(now, wantedHeading(now));
    if (footwork_.failures() > failures && failures >= hopelessFailures) route_.stop();
}

std::string Mind::describe() const {
    const auto place = [](Vec3 point) {
        return fmt::format("{:.0f} {:.0f} {:.0f}", point.x, point.y, point.z);
    };
    const auto& target = perception_.target();
    const auto& errand = tactics_.errand();
    const auto& clue = perception_.clue();
    const bool walks = plan_.followsRoute && !route_.done();
    std::string text =
        walks ? fmt::format("{} to {}", plan_.sprints ? "sprinting" : "walking", place(route_.goal()))
        : plan_.heading != Vec2{0} ? "moving without a route"
                                   : "waiting";
    if (target) text += fmt::format("; fighting player {} at {}", target->slot, place(target->feet));
    if (seesHelicopter_) text += "; sees the helicopter";
    if (errand)
        text += fmt::format("; {} the objective at {}", errand->enters ? "entering" : "guarding",
                            place(errand->site.origin));
    if (clue && !target) {
        constexpr std::array senses{"heard", "saw", "was hit by"};
        text += fmt::format("; {} an enemy at {}", senses[static_cast<size_t>(clue->kind)], place(clue->eye));
    }
    if (footwork_.failures() > 0) text += fmt::format("; stuck {} times running", footwork_.failures());
    return text;
}

sim::UserCmd Mind::act(const Situation& now) {
    sim::UserCmd command;
    if (!now.state.alive || now.state.frozen) {
        command.setView(now.state.view);
        if (!now.state.alive && now.nowMs() >= respawnMs_) command.buttons = sim::button::use;
        return command;
    }

    perception_.sense(now);
    if ((now.snapshot.tick + now.self.slot) % ponderTicks == 0) ponder(now);
    const auto& craft = now.snapshot.match.helicopter;
    std::optional<Vec3> skyward;
    if (seesHelicopter_ && craft && !perception_.target())
        skyward = normalizeOrZero(craft->origin + craft->velocity * 0.2F - now.state.eye());
    if (perception_.target()) {
        aim_.track(now, *perception_.target());
    } else {
        aim_.glance(now, skyward.value_or(plan_.gaze));
    }
    command.setView(aim_.view());
    command.stance = plan_.stance;
    command.buttons = trigger_.work(now, perception_.target(), aim_.feelsOnTarget());
    if (skyward) command.buttons = Trigger::fireSkyward(now, *skyward);
    // A fight is finished first, unless the bomb is nearly done.
    const bool atBomb = now.own.use == sim::UseKind::Plant || now.own.use == sim::UseKind::Defuse;
    if (atBomb && (!perception_.target() || now.own.workDone > 0.5F)) {
        command.buttons = sim::button::use;
        return command;
    }
    if (!perception_.target()) callStreak(now, perception_.clue(), command);
    // What is in the way may be a door that has closed since the route was laid.
    if (now.own.use == sim::UseKind::Trigger && footwork_.failures() > 0) command.buttons |= sim::button::use;
    if (footwork_.wantsToJump(now)) command.buttons |= sim::button::jump;
    setMove(command, footwork_.steer(now, wantedHeading(now)), aim_.view().yaw);
    // Routes hold no ladders, so one that was run into is backed down.
    if (now.state.carriage == sim::Carriage::Ladder) command.forward = -sim::fullMove;
    setSprint(command, now.state, plan_.sprints && !skyward);
    return command;
}

}  // namespace oiw::bots

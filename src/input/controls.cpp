#include "input/controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/level.h"
#include "sim/posture.h"

namespace oiw::input {
namespace {

constexpr float keyTurnSpeed = 140;  // degrees a second
constexpr float keyCursorSpeed = 45;
constexpr float degreesAcrossMap = 90;
// Where one button does two things, this parts a tap from a hold.
constexpr float holdSeconds = 0.3F;
constexpr float runningTilt = 0.8F;

// CoD4's names, so that players' own bindings carry over.
constexpr auto namedActions = std::to_array<ActionName>({
    {"forward", Action::Forward, "Moves forward"},
    {"back", Action::Back, "Moves back"},
    {"moveleft", Action::MoveLeft, "Moves left"},
    {"moveright", Action::MoveRight, "Moves right"},
    {"left", Action::TurnLeft, "Turns left"},
    {"right", Action::TurnRight, "Turns right"},
    {"lookup", Action::LookUp, "Looks up"},
    {"lookdown", Action::LookDown, "Looks down"},
    {"attack", Action::Attack, "Fires"},
    {"speed_throw", Action::Aim, "Aims down the sights"},
    {"speed", Action::Aim, "Aims down the sights"},
    {"toggleads_throw", Action::ToggleAim, "Raises or lowers the sights"},
    {"gostand", Action::Jump, "Stands up, or jumps"},
    {"moveup", Action::Jump, "Stands up, or jumps"},
    {"breath_sprint", Action::SprintOrBreath, "Sprints, or holds the breath behind a scope"},
    {"holdbreath", Action::HoldBreath, "Holds the breath behind a scope"},
    {"sprint", Action::Sprint, "Sprints"},
    {"reload", Action::Reload, "Reloads"},
    {"activate", Action::Use, "Picks up or mounts a gun, or respawns; twice, sets off C4"},
    {"usereload", Action::UseOrReload, "Reloads or uses; over a gun, picks it up when held"},
    {"stance", Action::Stance, "Crouches or stands up; held, lies down"},
    {"leanleft", Action::LeanLeft, "Leans left"},
    {"leanright", Action::LeanRight, "Leans right"},
    {"melee", Action::Melee, "Uses the knife"},
    {"frag", Action::Frag, "Cooks a frag grenade, and throws it when let go"},
    {"smoke", Action::Special, "Throws the special grenade"},
    {"inspect", Action::Inspect, "Looks the weapon over"},
    {"movedown", Action::HoldCrouch, "Crouches"},
    {"prone", Action::HoldProne, "Lies down"},
    {"nightvision", Action::NightVision, "Puts the night-vision goggles on, or takes them off"},
    {"scores", Action::Scores, "Shows the scoreboard"},
});

constexpr auto actionButtons = std::to_array<std::pair<Action, sim::Buttons>>({
    {Action::Attack, sim::button::attack},
    {Action::Aim, sim::button::aim},
    {Action::Sprint, sim::button::sprint},
    {Action::SprintOrBreath, sim::button::sprint | sim::button::holdBreath},
    {Action::HoldBreath, sim::button::holdBreath},
    {Action::Reload, sim::button::reload},
    {Action::Use, sim::button::use},
    {Action::LeanLeft, sim::button::leanLeft},
    {Action::LeanRight, sim::button::leanRight},
    {Action::Melee, sim::button::melee},
    {Action::Frag, sim::button::frag},
    {Action::Special, sim::button::special},
    {Action::NextWeapon, sim::button::nextWeapon},
    {Action::Primary, sim::button::primary},
    {Action::Secondary, sim::button::secondary},
    {Action::Equipment, sim::button::equipment},
    {Action::Inspect, sim::button::inspect},
    {Action::Streak, sim::button::streak},
});

// A tap over a gun on the floor must still reload.
bool needsHolding(sim::UseKind usable) {
    return usable == sim::UseKind::PickUp || usable == sim::UseKind::Mount;
}

}  // namespace

std::span<const ActionName> actionNames() {
    return namedActions;
}

bool Controls::acts(Action action) const {
    const auto index = static_cast<size_t>(action);
    return !spent_[index] && (holds(action) || tapped_[index]);
}

void Controls::holdAirstrike(bool held) {
    airstrike_ = held;
    if (!held) cursor_.reset();
}

bool Controls::pressOnMap(Action action) {
    if (!cursor_) {
        if (action != Action::Streak || !airstrike_) return false;
        cursor_ = sheet_.size / 2.0F;
        return true;
    }
    if (action == Action::Attack || (onPad_ && action == Action::Jump)) {
        mark_ = sheet_.pointAt(*cursor_);
    } else if (action != Action::Streak && action != Action::Aim && action != Action::ToggleAim &&
               action != Action::Stance) {
        return false;
    }
    cursor_.reset();
    return true;
}

void Controls::press(Action action) {
    const auto index = static_cast<size_t>(action);
    tapped_[index] = true;
    if (holders_[index]++ > 0) return;
    heldSeconds_[index] = 0;
    spent_[index] = pressOnMap(action);
    if (spent_[index]) return;

    if (action == Action::SprintOrBreath && !scoped_) action = Action::Sprint;
    if (action == Action::Jump) jumpStoodUp_ = stance_ != sim::Stance::Stand;
    if (action == Action::Jump || action == Action::Sprint) stance_ = sim::Stance::Stand;
    if (action == Action::Sprint || action == Action::Aim) aimToggled_ = false;
    if (action == Action::ToggleAim) aimToggled_ = !aimToggled_ && !aimIsTrigger_;
    if (action == Action::UseOrReload) usableAtPress_ = usable_;
    if (action == Action::NightVision) goggles_ = !goggles_;
}

void Controls::release(Action action) {
    const auto index = static_cast<size_t>(action);
    if (holders_[index] == 0 || --holders_[index] > 0 || spent_[index] || heldSeconds_[index] >= holdSeconds)
        return;
    if (action == Action::Stance) toggleStance(sim::Stance::Crouch);
    if (action == Action::UseOrReload && needsHolding(usableAtPress_)) {
        press(Action::Reload);
        release(Action::Reload);
    }
}

void Controls::turn(float pitch, float yaw) {
    if (cursor_) {
        const float inches = glm::max(sheet_.size.x, sheet_.size.y) / degreesAcrossMap;
        cursor_ = glm::clamp(*cursor_ + Vec2{-yaw, pitch} * inches, Vec2{0}, sheet_.size);
        return;
    }
    view_.pitch = std::clamp(view_.pitch + pitch, -sim::maxPitch, sim::maxPitch);
    view_.yaw = wrapDegrees(view_.yaw + yaw);
}

void Controls::advance(float seconds) {
    for (const Action action : {Action::Stance, Action::UseOrReload}) {
        float& held = heldSeconds_[static_cast<size_t>(action)];
        if (!holds(action) || !acts(action) || held >= holdSeconds) continue;
        held += seconds;
        if (action == Action::Stance && held >= holdSeconds) toggleStance(sim::Stance::Prone);
    }
    const float speed = cursor_ ? keyCursorSpeed : keyTurnSpeed;
    const auto degrees = [&](Action action) { return holds(action) ? speed * seconds : 0; };
    turn(degrees(Action::LookDown) - degrees(Action::LookUp),
         degrees(Action::TurnLeft) - degrees(Action::TurnRight));
    constexpr float lungeLag = 0.06F;
    if (lungeYaw_ && !cursor_)
        turn(0, wrapDegrees(*lungeYaw_ - view_.yaw) * std::min(seconds / lungeLag, 1.0F));
}

void Controls::follow(const sim::PlayerState& state, const sim::Level& level) {
    // A stunned view may be this far ahead of the state, so that slow frames do not slow it further.
    constexpr int leadMs = 50;
    scoped_ = state.weapon.aim > 0 && sim::hasScope(level.weapons[state.weapon.weapon]);
    if (std::exchange(sprinting_, state.sprinting) && !sprinting_) sprintKept_ = false;
    aimIsTrigger_ = state.weapon.deployed() || level.weapons[state.weapon.weapon].akimbo.exists;
    if (aimIsTrigger_) aimToggled_ = false;
    lungeYaw_ = state.lungeMs > 0 ? std::optional{state.facing} : std::nullopt;
    if (state.alive) view_ = sim::confineView(state, level, view_, leadMs);
}

void Controls::adopt(const sim::PlayerState& state) {
    view_ = state.view;
    stance_ = state.stance;
    aimToggled_ = false;
}

int8_t Controls::axis(Action positive, Action negative, float tilt) const {
    const float sum = (acts(positive) ? 1.0F : 0.0F) - (acts(negative) ? 1.0F : 0.0F) + tilt;
    return static_cast<int8_t>(std::lround(std::clamp(sum, -1.0F, 1.0F) * sim::fullMove));
}

sim::Buttons Controls::useOrReload() const {
    if (!acts(Action::UseOrReload)) return 0;
    if (needsHolding(usableAtPress_))
        return heldSeconds_[static_cast<size_t>(Action::UseOrReload)] >= holdSeconds ? sim::button::use : 0;
    const bool works = usableAtPress_ == sim::UseKind::Plant || usableAtPress_ == sim::UseKind::Defuse;
    return works ? sim::button::use : sim::button::use | sim::button::reload;
}

// The click may come while the hands are still busy, so it is kept until the sprint has been had.
void Controls::keepSprinting() {
    const auto fresh = [&](Action action) { return tapped_[static_cast<size_t>(action)]; };
    if (acts(Action::Sprint) || (acts(Action::SprintOrBreath) && !scoped_)) sprintKept_ = true;
    if (!onPad_ || move_.y < runningTilt || fresh(Action::Attack) || fresh(Action::Aim) ||
        stance_ != sim::Stance::Stand)
        sprintKept_ = false;
}

sim::UserCmd Controls::takeCommand() {
    keepSprinting();
    // The stick is round, and a sprint must outlast some steering.
    const Vec2 tilt{move_.x, sprintKept_ ? 1 : move_.y};
    sim::UserCmd command{.forward = axis(Action::Forward, Action::Back, tilt.y),
                         .right = axis(Action::MoveRight, Action::MoveLeft, tilt.x),
                         .stance = stance_};
    command.buttons = useOrReload() | (sprintKept_ ? sim::button::sprint : 0);
    if (acts(Action::HoldCrouch)) command.stance = sim::Stance::Crouch;
    if (acts(Action::HoldProne)) command.stance = sim::Stance::Prone;
    for (const auto& [action, buttons] : actionButtons) command.buttons |= acts(action) ? buttons : 0;
    if (aimToggled_ || (aimIsTrigger_ && acts(Action::ToggleAim))) command.buttons |= sim::button::aim;
    if (acts(Action::Jump) && !jumpStoodUp_) command.buttons |= sim::button::jump;
    if (bodycam_) command.buttons |= sim::button::bodycam;
    command.setView(view_);
    if (mark_) {
        command.buttons |= sim::button::streak;
        command.setMark(*mark_);
    }
    mark_.reset();
    tapped_ = {};
    return command;
}

}  // namespace oiw::input

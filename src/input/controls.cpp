#include "input/controls.h"

#include <algorithm>

namespace oiw::input {
namespace {

constexpr float keyTurnSpeed = 140;  // degrees a second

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
    {"breath_sprint", Action::Sprint, "Sprints"},
    {"sprint", Action::Sprint, "Sprints"},
    {"reload", Action::Reload, "Reloads"},
    {"activate", Action::Use, "Respawns"},
    {"movedown", Action::HoldCrouch, "Crouches"},
    {"prone", Action::HoldProne, "Lies down"},
    {"scores", Action::Scores, "Shows the scoreboard"},
});

}  // namespace

std::span<const ActionName> actionNames() {
    return namedActions;
}

void Controls::press(Action action) {
    const auto index = static_cast<size_t>(action);
    tapped_[index] = true;
    if (holders_[index]++ > 0) return;

    if (action == Action::Jump) jumpStoodUp_ = stance_ != sim::Stance::Stand;
    if (action == Action::Jump || action == Action::Sprint) stance_ = sim::Stance::Stand;
    if (action == Action::Sprint || action == Action::Aim) aimToggled_ = false;
    if (action == Action::ToggleAim) aimToggled_ = !aimToggled_;
}

void Controls::release(Action action) {
    int& holders = holders_[static_cast<size_t>(action)];
    holders = std::max(holders - 1, 0);
}

void Controls::turn(float pitch, float yaw) {
    view_.pitch = std::clamp(view_.pitch + pitch, -sim::maxPitch, sim::maxPitch);
    view_.yaw = wrapDegrees(view_.yaw + yaw);
}

void Controls::advance(float seconds) {
    const auto degrees = [&](Action action) { return holds(action) ? keyTurnSpeed * seconds : 0; };
    turn(degrees(Action::LookDown) - degrees(Action::LookUp),
         degrees(Action::TurnLeft) - degrees(Action::TurnRight));
}

void Controls::adopt(const sim::PlayerState& state) {
    view_ = state.view;
    stance_ = state.stance;
    aimToggled_ = false;
}

int Controls::axis(Action positive, Action negative) const {
    return (acts(positive) ? sim::fullMove : 0) - (acts(negative) ? sim::fullMove : 0);
}

sim::UserCmd Controls::takeCommand() {
    sim::UserCmd command{.forward = static_cast<int8_t>(axis(Action::Forward, Action::Back)),
                         .right = static_cast<int8_t>(axis(Action::MoveRight, Action::MoveLeft)),
                         .stance = stance_};
    if (acts(Action::HoldCrouch)) command.stance = sim::Stance::Crouch;
    if (acts(Action::HoldProne)) command.stance = sim::Stance::Prone;
    if (acts(Action::Attack)) command.buttons |= sim::button::attack;
    if (acts(Action::Aim) || aimToggled_) command.buttons |= sim::button::aim;
    if (acts(Action::Jump) && !jumpStoodUp_) command.buttons |= sim::button::jump;
    if (acts(Action::Sprint)) command.buttons |= sim::button::sprint;
    if (acts(Action::Reload)) command.buttons |= sim::button::reload;
    if (acts(Action::Use)) command.buttons |= sim::button::use;
    command.setView(view_);
    tapped_ = {};
    return command;
}

}  // namespace oiw::input

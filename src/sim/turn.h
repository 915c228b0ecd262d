// All that the parts of `runCommand` work with: one player, for one command.
#pragma once

#include <algorithm>

#include "sim/level.h"
#include "sim/player_state.h"
#include "sim/run_command.h"

namespace oiw::sim {

struct Turn {
    PlayerState& state;
    const UserCmd& command;
    const Level& level;
    const Tuning& tuning;
    Surroundings around;
    CommandResult result;

    bool holds(Buttons anyOf) const { return command.holds(anyOf); }
    bool pressed(Buttons anyOf) const { return (command.buttons & ~state.heldButtons & anyOf) != 0; }
    const assets::Weapon& weapon() const { return level.weapons[state.weapon.weapon]; }
    // The figure if the player has the perk, and else 1.
    float scaleWith(Perk perk, float figure) const { return state.perks.has(perk) ? figure : 1; }
};

inline void countDown(int& timerMs) {
    timerMs = std::max(timerMs - tickMs, 0);
}

// Moves towards `target` by one tick at `rate` a second.
inline float approach(float value, float target, float rate) {
    return std::clamp(target, value - rate * tickSeconds, value + rate * tickSeconds);
}

inline Vec3 flatForward(float yaw) {
    return {cosDegrees(yaw), sinDegrees(yaw), 0};
}

}  // namespace oiw::sim

// One command applied to one player. The server and a client's prediction both call this, which is why
// they agree.
#pragma once

#include <optional>

#include "sim/level.h"
#include "sim/player_state.h"
#include "sim/surroundings.h"

namespace oiw::sim {

// Bullets or a missile, as the weapon has it.
struct Shot {
    WeaponId weapon = 0;
    Vec3 from{0};
    Angles aim;
    float spreadDegrees = 0;
    int fuseMs = 0;        // what is left of a cooked grenade's, or 0
    bool dropped = false;  // it was held too long
    bool found = false;    // a live grenade that was picked up
    VariantId variant = 0;
    WeaponId mount = noWeapon;  // a deployed bipod's, whose damage counts
    int burst = 0;              // the shots before it since the trigger was pulled
};

// What is left for the server to do.
struct CommandResult {
    std::optional<Shot> shot;
    bool stabs = false;
    bool detonates = false;
    bool steps = false;  // a foot came down hard enough to be heard
    int fallDamage = 0;  // as a percentage of full health
};

// What a command meets that is not the level's.
struct Circumstances {
    const Tuning& tuning;
    const Staging& staging;
    std::span<const Obstacle> others;
    Shifts& scratch;
};

CommandResult runCommand(PlayerState& state, UserCmd command, const Level& level, const Circumstances& now);

}  // namespace oiw::sim

// Everything that can change a World, for one tick. It is applied in the order of the members.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/level.h"
#include "sim/user_cmd.h"

namespace oiw::sim {

struct Join {
    Slot slot = 0;  // a free one
    std::string name;
    bool bot = false;
    std::optional<Team> team;  // by default the smaller one
};

// The name that a player who asks for `wanted` gets: one line, not empty and not too long.
std::string cleanName(std::string_view wanted);

struct Teleport {
    Slot slot = 0;
    Vec3 eye{0};
    Angles view;
};

// A fresh weapon, with its starting ammunition.
struct Give {
    Slot slot = 0;
    uint16_t weapon = 0;
};

struct PlayerCommand {
    Slot slot = 0;
    UserCmd command;
};

// Entries that name an absent player or weapon are ignored.
struct TickInput {
    std::optional<MatchLimits> limits;
    std::vector<SpawnPoint> addedSpawns;
    std::vector<Slot> leaves;
    std::vector<Join> joins;
    std::vector<Teleport> teleports;
    std::vector<Give> gives;
    std::vector<Slot> suicides;
    // Each moves its player on by one tick, so a player may have none or several.
    std::vector<PlayerCommand> commands;
};

}  // namespace oiw::sim

// Everything that can change a World, for one tick. It is applied in the order of the members.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/card.h"
#include "sim/level.h"
#include "sim/user_cmd.h"

namespace oiw::sim {

struct Join {
    Slot slot = 0;  // a free one
    std::string name;
    bool bot = false;
    std::optional<Team> team;        // by default the smaller one
    std::optional<Loadout> loadout;  // by default the level's starting kit
    bool spectator = false;
};

// The name that a player who asks for `wanted` gets: one line, not empty and not too long.
std::string cleanName(std::string_view wanted);

// How a player appears to the others from now on.
struct Introduction {
    Slot slot = 0;
    std::string name;  // empty for the one that they have
    Card card;
};

struct Teleport {
    Slot slot = 0;
    Vec3 eye{0};
    Angles view;
};

// A fresh weapon, with its starting ammunition. A gun takes the place of the one in hand.
struct Give {
    Slot slot = 0;
    WeaponId weapon = 0;
};

// It takes effect at the next spawn. One that the rules forbid is ignored.
struct ClassChoice {
    Slot slot = 0;
    Loadout loadout;
};

// The first two are as in Team. Any is the side that has fewer players.
enum class Allegiance : uint8_t { Allies, Axis, Spectator, Any };

// A player who changes sides dies, and nobody scores for it.
struct TeamChoice {
    Slot slot = 0;
    Allegiance team = Allegiance::Any;
};

struct GiveStreak {
    Slot slot = 0;
    Streak streak = Streak::None;
};

// A server's setting that only the map's scripts know. Both are at most maxVariableBytes long.
struct Variable {
    std::string name;
    std::string value;
};

inline constexpr size_t maxVariableBytes = 1023;

// What a player chose in one of the scripts' menus.
struct MenuResponse {
    Slot slot = 0;
    Phrase menu;
    Phrase response;
};

struct PlayerCommand {
    Slot slot = 0;
    UserCmd command;
};

// Entries that name an absent player or weapon are ignored.
struct TickInput {
    std::optional<MatchLimits> limits;
    std::optional<Tuning> tuning;
    // In place of the level's. It counts only in the first tick, and its sites are cylinders.
    std::optional<Layout> layout;
    std::vector<SpawnPoint> addedSpawns;
    std::vector<Variable> variables;
    std::vector<Slot> leaves;
    std::vector<Join> joins;
    std::vector<Introduction> introductions;
    std::vector<ClassChoice> classChoices;
    std::vector<TeamChoice> teamChoices;
    std::vector<Teleport> teleports;
    std::vector<Give> gives;
    std::vector<GiveStreak> streaks;
    std::vector<Slot> suicides;
    std::vector<MenuResponse> menuResponses;
    // Each moves its player on by one tick, so a player may have none or several.
    std::vector<PlayerCommand> commands;
};

}  // namespace oiw::sim

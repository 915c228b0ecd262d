// What differs between game modes. Rules hold no state: all of it is in the World.
#pragma once

#include <optional>
#include <string_view>

#include "sim/match.h"

namespace oiw::sim {

struct Player;

class Rules {
public:
    Rules() = default;
    virtual ~Rules() = default;
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;

    // CoD4's short name, as in --mode and script_gameobjectname.
    virtual std::string_view name() const = 0;
    virtual std::string_view title() const = 0;
    virtual std::string_view spawnClass() const = 0;
    virtual std::string_view startSpawnClass(Team team) const = 0;

    virtual bool areEnemies(Team a, Team b) const = 0;
    virtual void scoreKill(MatchState& match, Player& killer) const = 0;
    virtual MatchEnd checkEnd(const MatchState& match) const = 0;
};

const Rules& rulesOf(Mode mode);
std::optional<Mode> findMode(std::string_view name);

}  // namespace oiw::sim

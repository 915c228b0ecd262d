// Team Deathmatch and Free-for-all: kills are all that count.
#include "sim/flow.h"
#include "sim/rules.h"

namespace oiw::sim {
namespace {

class TeamDeathmatch final : public Rules {
public:
    TeamDeathmatch()
        : Rules{{.name = "war",
                 .title = "Team Deathmatch",
                 .aim = "Kill the other team.",
                 .keeps = "war",
                 .spawnClass = "mp_tdm_spawn",
                 .startClasses = {"mp_tdm_spawn_allies_start", "mp_tdm_spawn_axis_start"},
                 .limits = {.score = 750, .timeMs = 10 * 60000}}} {}

    void scoreKill(World& world, Slot killer) const override {
        scoreForTeam(world.match, world.players[killer].team, world.match.limits.killPoints);
    }
};

}  // namespace

const Rules& teamDeathmatch() {
    static const TeamDeathmatch rules;
    return rules;
}

const Rules& freeForAll() {
    static const Rules rules{{.name = "dm",
                              .title = "Free-for-all",
                              .aim = "Everyone is your enemy.",
                              .keeps = "dm",
                              .spawnClass = "mp_dm_spawn",
                              .limits = {.score = 150, .timeMs = 10 * 60000, .killPoints = 5},
                              .hasTeams = false}};
    return rules;
}

}  // namespace oiw::sim

// Search and Destroy: rounds of one life, in which one side tries to blow up a target.
#include "sim/modes/bomb.h"
#include "sim/rules.h"

namespace oiw::sim {
namespace {

class SearchAndDestroy final : public Rules {
public:
    SearchAndDestroy()
        : Rules{{.name = "sd",
                 .title = "Search and Destroy",
                 .aim = "One side plants the bomb, and the other stops it. You have one life.",
                 .keeps = "sd bombzone blocker",
                 .spawnClass = "mp_tdm_spawn",
                 .startClasses = {"mp_sd_spawn_attacker", "mp_sd_spawn_defender"},
                 .limits = {.score = 4, .timeMs = 150000, .roundsPerSide = 3}}} {}

    void beginRound(World& world) const override {
        for (Objective& site : world.match.objectives()) site.owner = opposing(world.match.attackers);
        resetBomb(world);
    }

    void advance(World& world, Events& events) const override {
        advanceBomb(world, events);
        const MatchState& match = world.match;
        const Team defenders = opposing(match.attackers);
        const std::array<int, 2> living = countLiving(world);
        // A side that nobody played on in this round has not been wiped out.
        const auto isWiped = [&](Team team) {
            return world.fielded[indexOf(team)] && living[indexOf(team)] == 0;
        };
        const bool planted = match.bomb.state == BombState::Planted;
        const auto end = [&](RoundEnd how, Team winner) { endRound(world, how, winner, MatchEnd::Score); };
        if (match.bomb.state == BombState::Exploded) {
            end(RoundEnd::Exploded, match.attackers);
        } else if (match.bomb.state == BombState::Defused) {
            end(RoundEnd::Defused, defenders);
        } else if (isWiped(match.attackers) && !planted) {
            end(RoundEnd::Eliminated, defenders);
        } else if (isWiped(defenders)) {
            end(RoundEnd::Eliminated, match.attackers);
        } else if (isTimeUp(match) && !planted) {
            end(RoundEnd::Time, defenders);
        }
    }

    // A latecomer plays if the round has just begun, or if their side has had nobody.
    bool allowsSpawn(const World& world, Slot slot) const override {
        const Player& player = world.players[slot];
        return !player.hasSpawned &&
               (world.match.elapsedMs < openingMs || !world.fielded[indexOf(player.team)]);
    }
};

}  // namespace

const Rules& searchAndDestroy() {
    static const SearchAndDestroy rules;
    return rules;
}

}  // namespace oiw::sim

// Sabotage: one bomb, which either side may take to the other's target.
#include "sim/modes/bomb.h"
#include "sim/rules.h"
#include "sim/spawning.h"

namespace oiw::sim {
namespace {

class Sabotage final : public Rules {
public:
    Sabotage()
        : Rules{{.name = "sab",
                 .title = "Sabotage",
                 .aim = "Take the bomb to the enemy's target.",
                 .keeps = "sab",
                 .spawnClass = "mp_tdm_spawn",
                 .startClasses = {"mp_sab_spawn_allies_start", "mp_sab_spawn_axis_start"},
                 .homeClasses = {"mp_sab_spawn_allies", "mp_sab_spawn_axis"},
                 .limits = {.score = 1, .timeMs = 20 * 60000, .roundsPerSide = 1}}} {}

    // Whoever is `attackers` has the allies' end of the map.
    void beginRound(World& world) const override {
        MatchState& match = world.match;
        for (size_t index = 0; index < match.siteCount; ++index)
            match.sites[index].owner = index == 0 ? match.attackers : opposing(match.attackers);
        resetBomb(world);
    }

    void advance(World& world, Events& events) const override {
        advanceBomb(world, events);
        MatchState& match = world.match;
        Bomb& bomb = match.bomb;
        if (bomb.state == BombState::Defused) bomb = {BombState::Lying, bomb.origin};
        const Team threatened = match.sites[bomb.site].owner.value_or(Team::Allies);
        const bool planted = bomb.state == BombState::Planted;
        if (bomb.state == BombState::Exploded) {
            endRound(world, RoundEnd::Exploded, opposing(threatened), MatchEnd::Objective);
        } else if (match.suddenDeath) {
            checkSurvivors(world, planted ? std::optional{threatened} : std::nullopt);
        } else if (isTimeUp(match) && !planted) {
            for (Slot slot = 0; slot < maxPlayers; ++slot) {
                if (world.players[slot].plays() && !world.players[slot].state.alive) spawn(world, slot);
            }
            match.suddenDeath = true;
            events.push_back(notice(Notice::SuddenDeath));
        }
    }

    bool allowsSpawn(const World& world, Slot /*slot*/) const override { return !world.match.suddenDeath; }

    // On a map without spawns for each side, each keeps to its own half.
    float favour(const World& world, Team team, Vec3 place) const override {
        float worth = 0;
        for (const Objective& site : world.match.objectives())
            worth += glm::distance(site.origin, place) * (site.owner == team ? -1.0F : 1.0F);
        return worth;
    }

private:
    // A side whose bomb is ticking may yet win, though all of it is dead.
    static void checkSurvivors(World& world, std::optional<Team> threatened) {
        const std::array<int, 2> living = countLiving(world);
        if (living[0] > 0 && living[1] > 0) return;
        if (threatened && living[indexOf(*threatened)] > 0) return;
        if (living[0] + living[1] == 0 && !threatened) {
            world.match.roundEnd = RoundEnd::Eliminated;
            endMatch(world, MatchEnd::Time);
            return;
        }
        const Team winner = threatened ? opposing(*threatened) : living[0] > 0 ? Team::Allies : Team::Axis;
        endRound(world, RoundEnd::Eliminated, winner, MatchEnd::Objective);
    }
};

}  // namespace

const Rules& sabotage() {
    static const Sabotage rules;
    return rules;
}

}  // namespace oiw::sim

#include "sim/rules.h"

#include <algorithm>

#include "base/text.h"
#include "sim/world.h"

namespace oiw::sim {
namespace {

class TeamDeathmatch final : public Rules {
public:
    std::string_view name() const override { return "war"; }
    std::string_view title() const override { return "Team Deathmatch"; }
    std::string_view spawnClass() const override { return "mp_tdm_spawn"; }

    std::string_view startSpawnClass(Team team) const override {
        return team == Team::Allies ? "mp_tdm_spawn_allies_start" : "mp_tdm_spawn_axis_start";
    }

    bool areEnemies(Team a, Team b) const override { return a != b; }

    void scoreKill(MatchState& match, Player& killer) const override {
        constexpr int pointsPerKill = 10;
        for (int* points : {&killer.score.points, &match.teamScores[indexOf(killer.team)]}) {
            *points = std::min(*points + pointsPerKill, maxScore);
        }
    }

    MatchEnd checkEnd(const MatchState& match) const override {
        const int best = std::max(match.teamScores[0], match.teamScores[1]);
        if (match.limits.score > 0 && best >= match.limits.score) return MatchEnd::Score;
        if (match.limits.timeMs > 0 && match.elapsedMs >= match.limits.timeMs) return MatchEnd::Time;
        return MatchEnd::None;
    }
};

}  // namespace

const Rules& rulesOf(Mode mode) {
    static const TeamDeathmatch teamDeathmatch;
    OIW_ASSERT(mode == Mode::TeamDeathmatch);
    return teamDeathmatch;
}

std::optional<Mode> findMode(std::string_view name) {
    for (const Mode mode : {Mode::TeamDeathmatch}) {
        if (base::equalsIgnoringCase(rulesOf(mode).name(), name)) return mode;
    }
    return std::nullopt;
}

}  // namespace oiw::sim

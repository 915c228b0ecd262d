#include "sim/rules.h"

#include <algorithm>

#include "base/text.h"
#include "sim/flow.h"

namespace oiw::sim {

void Rules::advance(World& world, Events& /*events*/) const {
    const MatchState& match = world.match;
    int best = std::max(match.teamScores[0], match.teamScores[1]);
    for (const Player& player : world.players) {
        if (!facts_.hasTeams) best = std::max(best, player.score.points);
    }
    if (match.limits.score > 0 && best >= match.limits.score) {
        endMatch(world, MatchEnd::Score);
    } else if (isTimeUp(match)) {
        endMatch(world, MatchEnd::Time);
    }
}

const Rules& rulesOf(Mode mode) {
    constexpr std::array<const Rules& (*)(), modeCount> all{teamDeathmatch,   freeForAll,   domination,
                                                            searchAndDestroy, headquarters, sabotage};
    return all.at(static_cast<size_t>(mode))();
}

std::optional<Mode> findMode(std::string_view name) {
    for (size_t index = 0; index < modeCount; ++index) {
        const auto mode = static_cast<Mode>(index);
        if (base::equalsIgnoringCase(rulesOf(mode).name(), name)) return mode;
    }
    return std::nullopt;
}

}  // namespace oiw::sim

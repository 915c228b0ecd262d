// Domination: each flag that a side holds scores for it.
#include <algorithm>

#include "sim/modes/capture.h"
#include "sim/rules.h"

namespace oiw::sim {
namespace {

class Domination final : public Rules {
public:
    Domination()
        : Rules{{.name = "dom",
                 .title = "Domination",
                 .aim = "Take the flags, and hold them.",
                 .keeps = "dom",
                 .spawnClass = "mp_dom_spawn",
                 .startClasses = {"mp_dom_spawn_allies_start", "mp_dom_spawn_axis_start"},
                 .limits = {.score = 200, .timeMs = 30 * 60000}}} {}

    void advance(World& world, Events& events) const override {
        MatchState& match = world.match;
        const bool scores = match.elapsedMs % std::max(toMs(match.tuning.flagInterval), tickMs) < tickMs;
        for (size_t index = 0; index < match.siteCount; ++index) {
            Objective& flag = match.sites[index];
            if (const auto taker =
                    advanceCapture(world, index, toMs(match.tuning.flagTime), Notice::Captured, events))
                flag.owner = taker;
            if (scores && flag.owner) scoreForTeam(match, *flag.owner, 1);
        }
        Rules::advance(world, events);
    }

    // A place goes with the flag that is nearest to it.
    float favour(const World& world, Team team, Vec3 place) const override {
        constexpr float worth = 2500;
        const auto flags = world.match.objectives();
        const auto nearest = std::ranges::min_element(
            flags, {}, [&](const Objective& flag) { return glm::distance(flag.origin, place); });
        if (nearest == flags.end() || !nearest->owner) return 0;
        return nearest->owner == team ? worth : -worth;
    }
};

}  // namespace

const Rules& domination() {
    static const Domination rules;
    return rules;
}

}  // namespace oiw::sim

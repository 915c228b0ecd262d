// Headquarters: one at a time comes up. Its holders score each second, and do not respawn.
#include <algorithm>

#include "sim/modes/capture.h"
#include "sim/rules.h"

namespace oiw::sim {
namespace {

constexpr int headquartersGapMs = 3000;

class Headquarters final : public Rules {
public:
    Headquarters()
        : Rules{{.name = "koth",
                 .title = "Headquarters",
                 .aim = "Take the headquarters, and defend it.",
                 .keeps = "hq",
                 .spawnClass = "mp_tdm_spawn",
                 .startClasses = {"mp_tdm_spawn_allies_start", "mp_tdm_spawn_axis_start"},
                 .limits = {.score = 250, .timeMs = 30 * 60000}}} {}

    void beginRound(World& world) const override {
        for (Objective& site : world.match.objectives()) site.active = false;
        world.lastSite = maxSites;
    }

    void advance(World& world, Events& events) const override {
        MatchState& match = world.match;
        match.headquartersMs = std::max(match.headquartersMs - tickMs, 0);
        if (const Objective* site = activeOf(match)) {
            contest(world, static_cast<size_t>(site - match.sites.data()), events);
        } else if (match.headquartersMs == 0 && match.siteCount > 0) {
            reveal(world, events);
        }
        Rules::advance(world, events);
    }

    bool allowsSpawn(const World& world, Slot slot) const override {
        const Objective* site = activeOf(world.match);
        return site == nullptr || site->owner != world.players[slot].team;
    }

    // Nobody spawns on top of it.
    float favour(const World& world, Team /*team*/, Vec3 place) const override {
        constexpr float berth = 1000;
        const Objective* site = activeOf(world.match);
        return site == nullptr ? 0 : -4 * std::max(berth - glm::distance(site->origin, place), 0.0F);
    }

private:
    static const Objective* activeOf(const MatchState& match) {
        const auto sites = match.objectives();
        const auto found = std::ranges::find(sites, true, &Objective::active);
        return found != sites.end() ? &*found : nullptr;
    }

    // Never where the last one was, unless the map has no other.
    static void reveal(World& world, Events& events) {
        const uint32_t count = world.match.siteCount;
        const bool first = world.lastSite >= count || count == 1;
        world.lastSite = static_cast<uint8_t>(
            first ? world.random.below(count) : (world.lastSite + 1 + world.random.below(count - 1)) % count);
        world.match.sites[world.lastSite].active = true;
        events.push_back(notice(Notice::Revealed, nobody, world.lastSite));
    }

    static void contest(World& world, size_t index, Events& events) {
        MatchState& match = world.match;
        const Tuning& tuning = match.tuning;
        Objective& site = match.sites[index];
        if (!site.owner) {
            site.owner =
                advanceCapture(world, index, toMs(tuning.headquartersTakeTime), Notice::Captured, events);
            if (site.owner) match.headquartersMs = toMs(tuning.headquartersOnlineTime);
            world.heldMs = 0;
            return;
        }
        world.heldMs += tickMs;
        if (world.heldMs >= 1000) scoreForTeam(match, *site.owner, 1);
        world.heldMs %= 1000;
        const bool destroyed =
            advanceCapture(world, index, toMs(tuning.headquartersDestroyTime), Notice::Destroyed, events)
                .has_value();
        const bool offline = match.headquartersMs == 0 && tuning.headquartersOnlineTime > 0;
        if (!destroyed && !offline) return;
        if (!destroyed) events.push_back(notice(Notice::Offline, nobody, index));
        site = {static_cast<const Site&>(site), false};
        match.headquartersMs = headquartersGapMs;
    }
};

}  // namespace

const Rules& headquarters() {
    static const Headquarters rules;
    return rules;
}

}  // namespace oiw::sim

#include "bots/errand.h"

#include <algorithm>

namespace oiw::bots {
namespace {

// The bot's place among the living of its side.
size_t rankOf(const Situation& now) {
    return static_cast<size_t>(std::ranges::count_if(now.snapshot.players, [&](const sim::PlayerView& other) {
        return other.alive && other.team == now.self.team && other.slot < now.self.slot;
    }));
}

// Whether fewer than `count` of its fellow bots are nearer. It counts on no person to do the job.
bool isAmongNearest(const Situation& now, Vec3 place, int count) {
    const float own = glm::distance(now.self.origin, place);
    return std::ranges::count_if(now.snapshot.players, [&](const sim::PlayerView& other) {
               return other.alive && other.bot && other.team == now.self.team &&
                      other.carriage != sim::Carriage::Downed && glm::distance(other.origin, place) < own;
           }) < count;
}

// A flag that the side lacks or is losing: the nearest or, for every third bot, one of the nearest two.
std::optional<Errand> flagErrand(const Situation& now) {
    std::array<const sim::Objective*, 2> nearest{};
    const auto isNearer = [&](const sim::Objective* flag, const sim::Objective* other) {
        return other == nullptr ||
               glm::distance(flag->origin, now.self.origin) < glm::distance(other->origin, now.self.origin);
    };
    for (const sim::Objective& flag : now.snapshot.match.objectives()) {
        if (flag.owner == now.self.team && !flag.taker) continue;
        if (isNearer(&flag, nearest[1])) nearest[1] = &flag;
        if (isNearer(nearest[1], nearest[0])) std::swap(nearest[0], nearest[1]);
    }
    // By their order in the list, since "the farther" would change as the bot came near it.
    const bool ranges = nearest[1] != nullptr && now.self.slot / 2 % 3 == 2;
    const sim::Objective* flag = ranges ? std::max(nearest[0], nearest[1]) : nearest[0];
    if (flag == nullptr) return std::nullopt;
    return Errand{*flag, true};
}

std::optional<Errand> headquartersErrand(const Situation& now) {
    const auto sites = now.snapshot.match.objectives();
    const auto site = std::ranges::find(sites, true, &sim::Objective::active);
    if (site == sites.end()) return std::nullopt;
    return Errand{*site, site->owner != now.self.team || isAmongNearest(now, site->origin, 2)};
}

std::optional<Errand> bombErrand(const Situation& now) {
    const sim::MatchState& match = now.snapshot.match;
    const sim::Bomb& bomb = match.bomb;
    const sim::Team team = now.self.team;
    if (match.siteCount == 0) return std::nullopt;
    const sim::Site atBomb{.origin = bomb.origin, .radius = 16, .height = 40};
    if (bomb.state == sim::BombState::Planted) {
        const bool defuses = match.sites[bomb.site].owner == team && isAmongNearest(now, bomb.origin, 2);
        return Errand{atBomb, defuses};
    }
    const bool sabotage = match.mode == sim::Mode::Sabotage;
    if (!sabotage && team != match.attackers) return Errand{match.sites[rankOf(now) % match.siteCount]};
    if (bomb.state == sim::BombState::Lying) {
        const bool fetches = isAmongNearest(now, bomb.origin, 2);
        if (fetches || sabotage) return Errand{atBomb, fetches};
    }

    const sim::PlayerView* carrier = now.snapshot.player(bomb.carrier);
    const sim::Team threatened = carrier == nullptr ? opposing(team) : opposing(carrier->team);
    const size_t index = sabotage ? (match.sites[0].owner == threatened ? 0 : 1)
                                  : static_cast<size_t>(match.round) % match.siteCount;
    const bool carries = bomb.carrier == now.self.slot;
    return Errand{match.sites[index], carries, carries};
}

}  // namespace

std::optional<Errand> errandOf(const Situation& now) {
    // With no respawns and no clock, guards on both sides would wait for ever.
    if (now.snapshot.match.suddenDeath && now.self.slot / 2 % 2 == 0 &&
        now.snapshot.match.bomb.carrier != now.self.slot)
        return std::nullopt;
    switch (now.snapshot.match.mode) {
    case sim::Mode::Domination: return flagErrand(now);
    case sim::Mode::Headquarters: return headquartersErrand(now);
    case sim::Mode::SearchAndDestroy:
    case sim::Mode::Sabotage: return bombErrand(now);
    case sim::Mode::TeamDeathmatch:
    case sim::Mode::FreeForAll: break;
    }
    return std::nullopt;
}

std::optional<nav::Place> placeFor(const Errand& errand, const nav::Place& here, const Situation& now) {
    constexpr int tries = 12;
    constexpr float watchRange = 550;
    constexpr collision::Hull wellInside{1, 70};
    const sim::Site& site = errand.site;
    std::optional<nav::Place> nearby;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const float reach = errand.enters ? site.radius : watchRange;
        const float length = reach * now.random.between(0.2F, 1);
        const Vec2 offset = headingOf(now.random.between(0, 360)) * length;
        const auto place = now.navigator.locate(site.origin + Vec3{offset, 0});
        if (!place || !now.navigator.connected(here, *place)) continue;
        if (!errand.enters || isInside(site, place->point, wellInside, now.level)) return place;
        nearby = place;
    }
    return nearby;
}

bool hasArrived(const Errand& errand, const Situation& now) {
    constexpr collision::Hull wellInside{8, 70};
    return errand.enters && isInside(errand.site, now.state.origin, wellInside, now.level);
}

}  // namespace oiw::bots

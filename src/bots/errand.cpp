#include "bots/errand.h"

#include <algorithm>

namespace oiw::bots {
namespace {

constexpr float guardRange = 650;

int countFellows(const Situation& now, auto holds) {
    return static_cast<int>(std::ranges::count_if(now.snapshot.players, [&](const sim::PlayerView& other) {
        return other.bot && now.isFriend(other) && other.carriage != sim::Carriage::Downed && holds(other);
    }));
}

int fellowsNearer(const Situation& now, Vec3 place) {
    const float own = glm::distance(now.self.origin, place);
    return countFellows(
        now, [&](const sim::PlayerView& other) { return glm::distance(other.origin, place) < own; });
}

int fellowsAlive(const Situation& now) {
    return countFellows(now, [](const sim::PlayerView&) { return true; });
}

// Whether `wanted` others are on their way in, and not much farther off. Whoever has the job tends to keep
// it.
bool isSeenTo(const Situation& now, int index, int wanted) {
    constexpr float loyalty = 400;
    const Vec3 place = now.snapshot.match.sites[index].origin;
    const auto& claims = now.squad().claims;
    const float own =
        glm::distance(now.self.origin, place) + (claims[now.self.slot].site == index ? -loyalty : loyalty);
    return countFellows(now, [&](const sim::PlayerView& other) {
               return claims[other.slot].site == index && glm::distance(other.origin, place) < own;
           }) >= wanted;
}

bool canReach(const Situation& now, const nav::Place& here, const sim::Site& site) {
    const auto place = now.navigator.locate(site.origin);
    return !place || now.navigator.leads(here, *place);
}

// One takes a flag and two keep one. The rest fight about the flags that are in play.
std::optional<Errand> flagErrand(const Situation& now, const nav::Place& here) {
    constexpr float skirmishRange = 1900;
    const auto flags = now.snapshot.match.objectives();
    const int takers = 1 + fellowsAlive(now) / 7;
    std::optional<Errand> job;
    std::optional<Errand> fight;
    float nearest = 0;
    float liked = -1;
    for (int index = 0; index < static_cast<int>(flags.size()); ++index) {
        const sim::Objective& flag = flags[index];
        const bool owned = flag.owner == now.self.team;
        const bool threatened = flag.contested || (flag.taker && flag.taker != now.self.team);
        if (!canReach(now, here, flag)) continue;
        const float liking = base::Random{now.squad().whim + now.self.slot * 4096ULL +
                                          now.state.epoch * 16ULL + static_cast<uint64_t>(index)}
                                 .unit() +
                             (owned && !threatened ? 0 : 0.6F);
        if (liking > liked) fight = {Duty::Skirmish, flag, index, skirmishRange};
        liked = std::max(liked, liking);

        if ((owned && !threatened) || isSeenTo(now, index, threatened ? 2 : takers)) continue;
        const bool claimed = now.squad().claims[now.self.slot].site == index;
        const float cost = glm::distance(flag.origin, now.self.origin) * (claimed ? 0.6F : 1);
        if (job && cost >= nearest) continue;
        nearest = cost;
        job = {owned ? Duty::Keep : Duty::Take, flag, index, guardRange, false, flag.contested};
    }
    return job ? job : fight;
}

std::optional<Errand> headquartersErrand(const Situation& now) {
    const auto sites = now.snapshot.match.objectives();
    const auto site = std::ranges::find(sites, true, &sim::Objective::active);
    if (site == sites.end()) return std::nullopt;
    const auto index = static_cast<int>(site - sites.begin());
    const bool owned = site->owner == now.self.team;
    const int fellows = fellowsAlive(now);
    const int wanted = !owned ? 2 + fellows / 3 : site->taker || site->contested ? fellows + 1 : 1;
    const Duty duty = isSeenTo(now, index, wanted) ? Duty::Guard
                      : owned                      ? Duty::Keep
                      : site->owner                ? Duty::Break
                                                   : Duty::Take;
    return Errand{duty, *site, index, guardRange, false, site->contested};
}

Errand plantedErrand(const Situation& now) {
    const sim::MatchState& match = now.snapshot.match;
    const sim::Bomb& bomb = match.bomb;
    if (match.sites[bomb.site].owner != now.self.team)
        return {Duty::Guard, siteOfBomb(bomb.origin), Claim::none, guardRange};
    if (fellowsNearer(now, bomb.origin) > 0)
        return {Duty::Guard, siteOfBomb(bomb.origin), Claim::none, guardRange / 2};
    const float defusing =
        match.mode == sim::Mode::Sabotage ? match.tuning.sabotageDefuseTime : match.tuning.searchDefuseTime;
    const float needed = defusing + glm::distance(bomb.origin, now.self.origin) / 130 + 3;
    return {Duty::Defuse, siteOfBomb(bomb.origin), Claim::none, guardRange, bomb.fuseMs < sim::toMs(needed)};
}

// Only the side that has the bomb knows where it is.
std::optional<Errand> bombErrand(const Situation& now) {
    const sim::MatchState& match = now.snapshot.match;
    const sim::Bomb& bomb = match.bomb;
    if (match.siteCount == 0) return std::nullopt;
    if (bomb.state == sim::BombState::Planted) return plantedErrand(now);
    const auto about = [&](Duty duty, size_t index) {
        return Errand{duty, match.sites[index], static_cast<int>(index), guardRange};
    };
    const bool sabotage = match.mode == sim::Mode::Sabotage;
    const size_t ownSite = match.sites[0].owner == now.self.team ? 0 : match.siteCount - 1U;
    if (!sabotage && now.self.team != match.attackers) {
        const auto place = std::ranges::count_if(now.snapshot.players, [&](const sim::PlayerView& other) {
            return other.team == now.self.team && !other.spectator && other.slot < now.self.slot;
        });
        return about(Duty::Guard, static_cast<size_t>(place + match.round) % match.siteCount);
    }
    if (bomb.state == sim::BombState::Lying) {
        const bool fetches = fellowsNearer(now, bomb.origin) < (sabotage ? 2 : 1);
        return Errand{fetches ? Duty::Fetch : Duty::Guard, siteOfBomb(bomb.origin), Claim::none, guardRange};
    }
    if (bomb.state != sim::BombState::Carried) return std::nullopt;
    if (now.isEnemy(bomb.carrier)) {
        // The two who are nearest stay at the target. The rest go to meet the carrier, whichever way they
        // come.
        if (fellowsNearer(now, match.sites[ownSite].origin) < 2) return about(Duty::Guard, ownSite);
        const Vec3 front =
            glm::mix(match.sites[ownSite].origin, match.sites[match.siteCount - 1U - ownSite].origin, 0.4F);
        return Errand{Duty::Skirmish, siteOfBomb(front), Claim::none, 2 * guardRange};
    }

    const size_t target =
        sabotage ? match.siteCount - 1U - ownSite
                 : base::Random{now.squad().whim + static_cast<uint64_t>(match.round)}.below(match.siteCount);
    Errand errand = about(bomb.carrier == now.self.slot ? Duty::Plant : Duty::Escort, target);
    const float distance = glm::distance(errand.site.origin, now.self.origin);
    const bool late =
        match.limits.timeMs > 0 && match.limits.timeMs - match.elapsedMs < sim::toMs(12 + distance / 120);
    // Sabotage's defenders come back for as long as a fight lasts, so the last stretch is a dash.
    errand.urgent = errand.enters() && (late || (sabotage && distance < 300));
    // Two stay with the carrier. The others go ahead and clear the site.
    if (!errand.enters() && fellowsNearer(now, bomb.origin) > 2) errand.duty = Duty::Guard;
    return errand;
}

}  // namespace

std::string_view Errand::doing() const {
    constexpr std::array<std::string_view, 9> doings{"taking",       "keeping",     "breaking",
                                                     "fetching",     "planting at", "defusing",
                                                     "escorting to", "guarding",    "fighting about"};
    return doings[static_cast<size_t>(duty)];
}

sim::Site siteOfBomb(Vec3 origin) {
    return {.origin = origin, .radius = 22, .height = 40};
}

std::optional<Errand> errandOf(const Situation& now, const nav::Place& here) {
    const sim::MatchState& match = now.snapshot.match;
    // With no respawns and no clock, guards on both sides would wait for ever.
    if (match.suddenDeath && now.self.slot / 2 % 2 == 0 && match.bomb.carrier != now.self.slot)
        return std::nullopt;
    switch (match.mode) {
    case sim::Mode::Domination: return flagErrand(now, here);
    case sim::Mode::Headquarters: return headquartersErrand(now);
    case sim::Mode::SearchAndDestroy:
    case sim::Mode::Sabotage: return bombErrand(now);
    case sim::Mode::TeamDeathmatch:
    case sim::Mode::FreeForAll: break;
    }
    return std::nullopt;
}

std::optional<nav::Place> placeWithin(const sim::Site& site, const nav::Place& here, const Situation& now) {
    constexpr int tries = 16;
    constexpr collision::Hull wellInside{1, 70};
    std::optional<nav::Place> nearby;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const float length = site.radius * now.random.between(0.1F, 0.9F);
        const Vec2 offset = headingOf(now.random.between(0, 360)) * length;
        const auto place = now.navigator.locate(site.origin + Vec3{offset, 0});
        if (!place || !now.navigator.leads(here, *place)) continue;
        const bool level = glm::abs(place->point.z - site.origin.z) < 24 || attempt >= tries / 2;
        if (level && isInside(site, place->point, wellInside, now.level)) return place;
        nearby = place;
    }
    return nearby;
}

bool hasArrived(const Errand& errand, const Situation& now) {
    constexpr collision::Hull wellInside{8, 70};
    if (errand.duty == Duty::Defuse && now.own.use == sim::UseKind::Defuse) return true;
    return errand.enters() && isInside(errand.site, now.state.origin, wellInside, now.level);
}

}  // namespace oiw::bots

#include "bots/spots.h"

#include <algorithm>

#include "sim/hazards.h"

namespace oiw::bots {

namespace {

// Often somewhere along the lanes, but seldom while a short demo has shown only a few points of them.
std::optional<nav::Place> placeOnLanes(const Situation& now) {
    const std::vector<LanePoint>& lanes = now.schooling.lore.lanes;
    if (lanes.empty() || !now.random.chance(std::min(static_cast<float>(lanes.size()) / 40, 0.8F)))
        return std::nullopt;
    for (int attempt = 0; attempt < 4; ++attempt) {
        const LanePoint& point = lanes[now.random.below(static_cast<uint32_t>(lanes.size()))];
        if (now.random.chance(point.weight)) return now.navigator.locate(point.feet);
    }
    return std::nullopt;
}

}  // namespace

std::optional<int> pickPost(const Situation& now, const nav::Place& here, Vec3 centre, float range,
                            std::optional<Vec3> facing) {
    const std::vector<Post>& posts = now.commons.ground.posts;
    std::optional<int> chosen;
    float sum = 0;
    for (int index = 0; index < static_cast<int>(posts.size()); ++index) {
        const Post& post = posts[index];
        const Vec3 offset = (post.place.point - centre) * Vec3{1, 1, 2};
        if (glm::dot(offset, offset) > range * range) continue;
        float weight = post.worth * post.worth + 1e-4F;
        if (facing) {
            const Vec2 wanted = headingAlong(*facing - post.place.point);
            weight *= glm::dot(wanted, headingAlong(post.watches[0] - post.place.point)) > 0.5F ? 1 : 0.15F;
        }
        if (!now.random.chance(weight / (sum + weight))) {
            sum += weight;
            continue;
        }
        // The dearer checks are only for one that would be chosen.
        const bool claimed =
            std::ranges::any_of(now.squad().claims, [&](const Claim& claim) { return claim.post == index; });
        if ((claimed && now.commons.hasTeams) || !now.navigator.connected(here, post.place)) continue;
        sum += weight;
        chosen = index;
    }
    return chosen;
}

std::optional<nav::Place> pickPlace(const Situation& now, const nav::Place& here, Vec3 centre, float range) {
    for (int attempt = 0; attempt < 6; ++attempt) {
        const float length = range * now.random.between(0.2F, 1);
        const auto place =
            now.navigator.locate(centre + Vec3{headingOf(now.random.between(0, 360)) * length, 0});
        if (place && now.navigator.connected(here, *place) && !sim::isInHazard(now.level, place->point))
            return place;
    }
    return std::nullopt;
}

nav::Place huntingGoal(const Situation& now, const nav::Place& here) {
    Vec3 home = here.point;
    float count = 1;
    for (const sim::PlayerView& other : now.snapshot.players) {
        if (now.isFriend(other)) home += (other.origin - home) / ++count;
    }
    const auto pick = [&] {
        // On a ledge or in a pit, `here` is an island of its own.
        const auto onLanes = placeOnLanes(now);
        const auto anywhere = onLanes ? onLanes : now.navigator.randomPlace(now.random);
        const bool good =
            anywhere && now.navigator.leads(here, *anywhere) && !sim::isInHazard(now.level, anywhere->point);
        return good ? *anywhere : now.navigator.randomPlace(now.random, here);
    };
    const auto lure = [&](const nav::Place& place) {
        return sim::isInHazard(now.level, place.point)
                   ? 0
                   : glm::distance(place.point, home) + glm::distance(place.point, here.point);
    };
    const nav::Place first = pick();
    const nav::Place second = pick();
    return lure(first) > lure(second) ? first : second;
}

std::optional<nav::Place> findCover(const Situation& now, const nav::Place& here, Vec3 eye) {
    constexpr int directions = 8;
    constexpr float shoulder = 18;
    const Vec2 toward = headingAlong(eye - here.point);
    const float first = now.random.between(0, 360);
    std::array<std::pair<Vec2, float>, directions> runs{};
    for (int turn = 0; turn < directions; ++turn) {
        const Vec2 heading = headingOf(first + static_cast<float>(turn) * (360.0F / directions));
        runs[turn] = {heading,
                      now.navigator.clearance(here, heading, glm::dot(heading, toward) > 0.5F ? 120 : 300)};
    }
    const auto isHidden = [&](Vec3 feet) {
        return now.space.blocks(eye, feet + Vec3{0, 0, 46}, assets::contents::solid);
    };
    for (const float reach : {70.0F, 160.0F, 300.0F}) {
        for (const auto& [heading, room] : runs) {
            if (room < reach / 2.2F) continue;
            const Vec3 feet = here.point + Vec3{heading * std::min(reach, room - 4), 0};
            const Vec3 aside{leftOf(toward) * shoulder, 0};
            if (!isHidden(feet + aside) || !isHidden(feet - aside)) continue;
            if (const auto place = now.navigator.locate(feet)) return place;
        }
    }
    return std::nullopt;
}

Vec2 escapeHeading(const Situation& now, const nav::Place& here, Vec3 danger) {
    const Vec3 offset = here.point - danger;
    const float away = atan2Degrees(offset.y, offset.x);
    Vec2 best{0};
    float farthest = 0;
    for (const float turn : {0.0F, 35.0F, -35.0F, 70.0F, -70.0F, 105.0F, -105.0F, 145.0F, -145.0F, 180.0F}) {
        const Vec2 heading = headingOf(away + turn);
        const float room = now.navigator.clearance(here, heading, 400);
        const float distance = glm::length(Vec2{offset} + heading * room);
        if (room < 24 || distance <= farthest) continue;
        farthest = distance;
        best = heading;
    }
    return best;
}

std::optional<Vec3> appearanceOn(const Situation& now, std::span<const Vec3> corners) {
    constexpr size_t farthest = 4;
    constexpr float beyond = 56;
    for (size_t index = 1; index < std::min(corners.size(), farthest); ++index) {
        if (!now.space.blocks(now.state.eye(), corners[index] + standingEye, assets::contents::blocksSight))
            continue;
        return corners[index - 1] + normalizeOrZero(corners[index] - corners[index - 1]) * beyond +
               standingEye;
    }
    return std::nullopt;
}

}  // namespace oiw::bots

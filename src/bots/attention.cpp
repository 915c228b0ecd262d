#include "bots/attention.h"

#include <utility>

#include "bots/spots.h"

namespace oiw::bots {

bool Attention::heed(const Situation& now, const std::optional<nav::Place>& here,
                     const std::optional<Clue>& clue, bool seeks, Plan& plan) {
    constexpr float startlingRange = 800;
    if (!clue) return false;
    const float distance = glm::distance(clue->eye, now.state.eye());
    const bool direct = clue->kind >= Clue::Kind::Seen;
    const bool pressing = clue->isWithin(now, direct ? 2000 : 1400) &&
                          (direct || distance < (clue->kind == Clue::Kind::Heard ? startlingRange : 500));
    if (!pressing && !(seeks && distance < 600)) return false;

    // A poor player stares at the wall that the sound came through.
    if (now.nowMs() >= nextExpectMs_ || glm::distance(expectedFor_, clue->eye) > 300) {
        expected_.reset();
        expectedFor_ = clue->eye;
        nextExpectMs_ = now.laterBy(900, 1500);
        const bool thinks = here && clue->kind != Clue::Kind::Felt && distance < startlingRange &&
                            now.random.chance(0.2F + now.traits.sense) &&
                            now.space.blocks(now.state.eye(), clue->eye, assets::contents::blocksSight);
        const auto there = thinks ? now.navigator.locate(clue->feet()) : std::nullopt;
        if (here && there && now.commons.takeSearch()) {
            const nav::Route way = now.navigator.route(*here, *there);
            expected_ = appearanceOn(now, {way.corners.data(), way.size});
        }
    }
    const bool past = expected_ && glm::distance(*expected_, now.state.eye()) < 48;
    if (past || (direct && clue->isWithin(now, 200))) expected_.reset();
    plan.gaze = expected_.value_or(clue->eye) - now.state.eye();
    plan.startled =
        clue->isWithin(now, 900) && (clue->kind == Clue::Kind::Felt || clue->kind == Clue::Kind::Heard);
    plan.sprints = plan.calm = false;
    return true;
}

void Attention::checkAngle(const Situation& now, Vec2 heading) {
    const std::vector<Post>& posts = now.commons.ground.posts;
    int looks = 3;
    for (int attempt = 0; attempt < 24 && looks > 0 && !posts.empty(); ++attempt) {
        const Vec3 head =
            posts[now.random.below(static_cast<uint32_t>(posts.size()))].place.point + standingEye;
        const float distance = glm::distance(head, now.state.eye());
        if (distance < 150 || distance > 1500 ||
            glm::dot(headingAlong(head - now.state.eye()), heading) < 0.1F)
            continue;
        --looks;
        if (now.space.blocks(now.state.eye(), head, assets::contents::blocksSight)) continue;
        checked_ = head;
        return;
    }
}

Vec3 Attention::scan(const Situation& now, const RouteFollower& route, bool sprints) {
    constexpr float lookAhead = 180;
    constexpr float cornerRange = 420;
    const Vec3 feet = now.state.origin;
    const Vec3 ahead = route.pointAhead(feet, lookAhead) - feet;
    if (now.nowMs() >= nextCheckMs_) {
        const bool wasChecking = std::exchange(checked_, std::nullopt).has_value();
        if (now.random.chance(now.traits.sense)) checked_ = appearanceOn(now, route.cornersAhead());
        if (checked_ && glm::distance(*checked_, feet) > cornerRange) checked_.reset();
        if (!checked_ && !wasChecking && !sprints && now.random.chance(0.25F + 0.5F * now.traits.sense))
            checkAngle(now, headingAlong(ahead));
        nextCheckMs_ = now.laterBy(500, 1000);
    }
    if (checked_ && glm::distance(*checked_, now.state.eye()) < 70) checked_.reset();
    if (checked_ && !sprints) return *checked_ - now.state.eye();
    // Poor players look at the ground before their feet.
    const float droop = 0.14F * (1 - now.traits.sense) * glm::length(Vec2{ahead});
    return glm::length(Vec2{ahead}) < 24 ? Vec3{0} : Vec3{Vec2{ahead}, ahead.z / 2 - droop};
}

}  // namespace oiw::bots

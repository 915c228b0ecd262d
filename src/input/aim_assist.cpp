#include "input/aim_assist.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/trigonometric.hpp>

#include "assets/surface.h"
#include "sim/anatomy.h"

namespace oiw::input {
namespace {

constexpr float assistRange = 3000;
// The help works within this many inches of an enemy's chest, but that is never more or less than these
// degrees.
constexpr float bubbleInches = 34;
constexpr float leastBubble = 1.5F;
constexpr float greatestBubble = 10;
constexpr float snapBubbles = 2;

constexpr float slowest = 0.45F;
constexpr float followedShare = 0.55F;
constexpr float fastestFollow = 60;  // degrees a second
constexpr float snapSeconds = 0.12F;
// So that tapping the trigger does not track a target.
constexpr float secondsBetweenSnaps = 0.8F;

struct Mark {
    sim::Slot slot = sim::nobody;
    Angles bearing;
    float bubbles = snapBubbles;  // how far it is from the crosshair
};

Vec2 turnBetween(Angles from, Angles to) {
    return {wrapDegrees(to.pitch - from.pitch), wrapDegrees(to.yaw - from.yaw)};
}

Mark nearestMark(const AimAssist::Situation& now) {
    Mark best;
    const Vec3 eye = now.own.state.eye();
    for (const sim::PlayerView& other : now.shown.players) {
        if (!other.alive || other.unseen || !now.shown.areEnemies(now.own.slot, other.slot)) continue;
        // The head, where the chest is behind cover.
        for (const float height : {sim::chestHeight(other.stance), other.eyeHeight}) {
            const Vec3 point = other.origin + Vec3{0, 0, height};
            const float distance = glm::distance(eye, point);
            if (distance < 1 || distance > assistRange) break;
            const Angles bearing = toAngles(point - eye);
            const float bubble =
                std::clamp(glm::degrees(bubbleInches / distance), leastBubble, greatestBubble);
            const float bubbles = glm::length(turnBetween(now.view, bearing)) / bubble;
            if (bubbles >= best.bubbles || now.space.blocks(eye, point, assets::contents::blocksSight) ||
                sim::smokeHides(now.shown.things, eye, point))
                continue;
            best = {other.slot, bearing, bubbles};
            break;
        }
    }
    return best;
}

}  // namespace

AimAssist::Help AimAssist::advance(const Situation& now, const Steering& steering) {
    const bool able = steering.mayAssist && now.own.state.alive && now.own.state.flashedMs == 0;
    const Mark mark = able ? nearestMark(now) : Mark{};
    const bool isSame = std::exchange(target_, mark.slot) == mark.slot;
    const Vec2 moved = turnBetween(std::exchange(bearing_, mark.bearing), mark.bearing);
    const bool raises = !std::exchange(wasAiming_, now.aiming) && now.aiming;
    restLeft_ = std::max(restLeft_ - steering.seconds, 0.0F);
    if (!isSame || !now.aiming) snapLeft_ = 0;
    if (mark.slot == sim::nobody || steering.seconds <= 0) return {};

    if (raises && restLeft_ == 0) {
        snapLeft_ = snapSeconds;
        restLeft_ = secondsBetweenSnaps;
    }
    const float grip = std::clamp(3 * (1 - mark.bubbles), 0.0F, 1.0F);
    const bool active = now.aiming || steering.move != Vec2{0} || steering.stick != Angles{};
    Vec2 pull{0};
    if (snapLeft_ > 0) {
        pull = turnBetween(now.view, mark.bearing) * std::min(steering.seconds / snapLeft_, 1.0F);
        snapLeft_ -= steering.seconds;
    } else if (isSame && active) {
        const float most = fastestFollow * steering.seconds;
        pull = glm::clamp(moved * followedShare * grip, -most, most);
    }
    return {std::lerp(1.0F, slowest, grip), {.pitch = pull.x, .yaw = pull.y}};
}

}  // namespace oiw::input

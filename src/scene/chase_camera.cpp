#include "scene/chase_camera.h"

#include <algorithm>
#include <limits>

#include "scene/easing.h"
#include "scene/shoulder_camera.h"

namespace oiw::scene {
namespace {

constexpr float flyingSpeed = 250;
constexpr float ridingDistance = 44;
constexpr float waitingDistance = 190;
// A victim this near the missile shares the middle of the picture with it.
constexpr float nearMissile = 200;
constexpr float blastDistance = 260;
// The helicopter's camera shows the victim as large as they are from this far.
constexpr float gunnerDistance = 600;

// The one that killed, or until then the cluster bomb that may hold it.
const sim::Thing* missileOf(const sim::Snapshot& shown, const sim::Event& kill) {
    const sim::Thing* casing = nullptr;
    for (const sim::Thing& thing : shown.things) {
        if (thing.id == kill.thing) return &thing;
        if (thing.kind == sim::ThingKind::ClusterBomb && thing.owner == kill.actor &&
            thing.weapon == kill.weapon && shown.tick < kill.tick)
            casing = &thing;
    }
    return casing;
}

Vec3 standBehind(Vec3 focus, Angles heading, float distance) {
    return focus + toAxes(heading).toWorld({-distance, 0, 6});
}

bool someoneStandsBetween(const sim::Snapshot& shown, sim::Slot victim, Vec3 eye, Vec3 focus) {
    constexpr float berth = 40;
    const Vec3 way = focus - eye;
    return std::ranges::any_of(shown.players, [&](const sim::PlayerView& player) {
        const Vec3 chest = player.origin + Vec3{0, 0, 44} - eye;
        const float along = glm::clamp(glm::dot(chest, way) / glm::dot(way, way), 0.0F, 0.8F);
        return player.alive && player.slot != victim && glm::distance(chest, way * along) < berth;
    });
}

// The yaw nearest to the wanted one that has room behind the focus, and nobody in the way.
float openYaw(const sim::Snapshot& shown, sim::Slot victim, const collision::World& world, Vec3 focus,
              Angles wanted, float distance) {
    float best = wanted.yaw;
    float leastCost = std::numeric_limits<float>::max();
    for (int turn = -150; turn <= 180; turn += 30) {
        const Angles heading{wanted.pitch, wanted.yaw + static_cast<float>(turn)};
        const Vec3 eye = standBehind(focus, heading, distance);
        const float cost = static_cast<float>(std::abs(turn)) / 360 - clearWay(world, focus, eye) +
                           (someoneStandsBetween(shown, victim, eye, focus) ? 0.4F : 0);
        if (cost >= leastCost) continue;
        leastCost = cost;
        best = heading.yaw;
    }
    return best;
}

}  // namespace

void ChaseCamera::advance(const sim::Snapshot& shown, const sim::Event& kill, const sim::Level& level,
                          float seconds) {
    if (const sim::PlayerView* victim = shown.player(kill.target)) victim_ = victim->origin + Vec3{0, 0, 36};
    if (kill.cause == sim::DamageCause::Helicopter) {
        if (const auto& craft = shown.match.helicopter; craft && craft->owner == kill.actor) {
            // From below and before it, clear of its own body.
            const Axes axes = toAxes(toAngles(victim_ - craft->origin));
            place_ = {axes, craft->origin - Vec3{0, 0, 110} + axes.forward * 140.0F};
            place_->axes = toAxes(toAngles(victim_ - place_->origin));
            zoom_ = glm::clamp(glm::distance(victim_, place_->origin) / gunnerDistance, 1.0F, 4.0F);
        }
        return;
    }
    const sim::Thing* thing = missileOf(shown, kill);
    const bool exists = thing != nullptr;
    if (!exists && !place_) return;

    // In flight it looks ahead. From then on it stands back, to show the missile and the whole victim.
    if (exists) anchor_ = thing->origin + Vec3{0, 0, 8};
    const bool flies = exists && !thing->resting && glm::length(thing->velocity) > flyingSpeed;
    Angles wanted = toAngles(flies ? thing->velocity : victim_ - anchor_);
    wanted.pitch = glm::clamp(wrapDegrees(wanted.pitch), flies ? -10.0F : 14.0F, 40.0F);
    const bool large = kill.weapon == level.arsenal.bomblet;
    const float distance = large || !exists ? blastDistance : flies ? ridingDistance : waitingDistance;
    const float nearness = 1 - glm::smoothstep(nearMissile, 2 * nearMissile, glm::distance(victim_, anchor_));
    Vec3 lead{0};
    if (!flies) {
        lead = (victim_ - anchor_) * Vec3{0.5F, 0.5F, 0.85F} * nearness;
        lead *= clearWay(level.collision, anchor_, anchor_ + lead);
        // Someone who walks over the missile would spin the camera round.
        if (place_ && glm::distance(victim_, anchor_) < nearMissile / 2) wanted.yaw = heading_.yaw;
        wanted.yaw = openYaw(shown, kill.target, level.collision, anchor_ + lead, wanted, distance);
    }
    if (!place_) {
        heading_ = wanted;
        lead_ = lead;
        distance_ = distance;
    }
    ease(heading_.pitch, wanted.pitch, 0.25F, seconds);
    ease(heading_.yaw, heading_.yaw + wrapDegrees(wanted.yaw - heading_.yaw), 0.3F, seconds);
    ease(distance_, distance, exists ? 0.3F : 0.1F, seconds);
    ease(lead_, lead, 0.2F, seconds);

    const Vec3 focus = anchor_ + lead_ * clearWay(level.collision, anchor_, anchor_ + lead_);
    const Vec3 goal = standBehind(focus, heading_, distance_);
    place_ = {toAxes(heading_), glm::mix(focus, goal, clearWay(level.collision, focus, goal))};
}

}  // namespace oiw::scene

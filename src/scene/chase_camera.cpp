#include "scene/chase_camera.h"

#include "scene/easing.h"
#include "scene/shoulder_camera.h"

namespace oiw::scene {
namespace {

constexpr float flyingSpeed = 250;
constexpr float ridingDistance = 44;
constexpr float waitingDistance = 90;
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

    // In flight it looks ahead. From then on it looks past the missile at the victim.
    if (exists) anchor_ = thing->origin + Vec3{0, 0, 8};
    const bool flies = exists && !thing->resting && glm::length(thing->velocity) > flyingSpeed;
    Angles wanted = toAngles(flies ? thing->velocity : victim_ - anchor_);
    wanted.pitch = glm::clamp(wrapDegrees(wanted.pitch), flies ? -10.0F : 20.0F, 40.0F);
    const bool large = kill.weapon == level.arsenal.bomblet;
    const float distance = large || !exists ? blastDistance : flies ? ridingDistance : waitingDistance;
    if (!place_) {
        heading_ = wanted;
        distance_ = distance;
    }
    ease(heading_.pitch, wanted.pitch, 0.25F, seconds);
    ease(heading_.yaw, heading_.yaw + wrapDegrees(wanted.yaw - heading_.yaw), 0.3F, seconds);
    ease(distance_, distance, exists ? 0.3F : 0.1F, seconds);

    const Vec3 goal = anchor_ + toAxes(heading_).toWorld({-distance_, 0, 6});
    place_ = {toAxes(heading_), glm::mix(anchor_, goal, clearWay(level.collision, anchor_, goal))};
}

}  // namespace oiw::scene

#include "scene/shoulder_camera.h"

#include "scene/easing.h"

namespace oiw::scene {
namespace {

constexpr float farthestAim = 8192;

// Bodies count from further off than they reach, because the camera's line is beside the shot's.
float aimDistance(const Transform& sight, sim::Slot self, const sim::Snapshot& shown,
                  const collision::World& world) {
    constexpr float bodyReach = 32;
    const Vec3 forward = sight.axes.forward;
    float distance =
        farthestAim *
        world.traceRay(sight.origin, sight.origin + forward * farthestAim, assets::contents::solid).fraction;
    for (const sim::PlayerView& player : shown.players) {
        if (player.slot == self || !player.alive) continue;
        const float along = glm::dot(player.origin + Vec3{0, 0, 35} - sight.origin, forward);
        Vec3 beside = sight.origin + forward * along - player.origin;
        beside.z -= glm::clamp(beside.z, 15.0F, 55.0F);
        if (along > 0 && glm::length(beside) < bodyReach) distance = glm::min(distance, along);
    }
    return distance;
}

}  // namespace

float clearWay(const collision::World& world, Vec3 start, Vec3 end) {
    constexpr float clearance = 6;
    constexpr Vec3 toFoot{0, 0, -clearance};
    const collision::Trace ball =
        world.traceHull(start + toFoot, end + toFoot, {clearance, 2 * clearance}, assets::contents::solid);
    if (!ball.startSolid) return ball.fraction;
    // A ball may leave by the far side of what it starts in.
    const collision::Trace ray = world.traceRay(start, end, assets::contents::solid);
    return ray.hit() ? ray.fraction / 2 : 1;
}

void ShoulderCamera::advance(const Transform& sight, float aim, sim::Slot self, const sim::Snapshot& shown,
                             const collision::World& world, float seconds) {
    constexpr Vec3 atHip{-120, -26, -2};
    constexpr Vec3 aimed{-60, -24, 2};
    const Vec3 wanted = glm::mix(atHip, aimed, smooth(aim));
    // A wall at the shoulder moves the camera over the head, before one behind brings it in.
    Vec3 offset{0, wanted.y, wanted.z};
    offset.y *= clearWay(world, sight.origin, sight.apply(offset));
    offset.x = wanted.x;
    offset *= clearWay(world, sight.origin, sight.apply(offset));
    ease(offset_, offset, 0.1F, seconds);
    ease(nearness_, 1 / glm::max(aimDistance(sight, self, shown, world), 24.0F), 0.08F, seconds);
}

Transform ShoulderCamera::place(const Transform& sight, const collision::World& world) const {
    // The offset lags, and a wall does not wait for it.
    const Vec3 offset = offset_ * clearWay(world, sight.origin, sight.apply(offset_));
    const Vec3 toTarget = Vec3{1, 0, 0} - offset * nearness_;
    return sight * Transform{toAxes(toAngles(toTarget)), offset};
}

}  // namespace oiw::scene

#include "scene/death_camera.h"

#include "scene/easing.h"
#include "scene/shoulder_camera.h"

namespace oiw::scene {
namespace {

constexpr Vec3 lyingHips{0, 0, 6};

}  // namespace

// Where the hips are, except that a body which drops into a pit is left to it.
Vec3 DeathCamera::followBody(Vec3 fell, std::optional<Vec3> limpHips, float seconds) {
    constexpr float deepestDrop = 400;
    if (limpHips && limpHips->z > fell.z - deepestDrop) hips_ = limpHips;
    if (hips_) ease(limpness_, 1.0F, 0.15F, seconds);
    return glm::mix(fell + lyingHips, hips_.value_or(fell), limpness_);
}

void DeathCamera::advance(const sim::PlayerState& state, std::optional<Vec3> limpHips,
                          const sim::PlayerView* killer, const sim::Level& level, float seconds) {
    seconds_ += seconds;
    if (state.origin.z < level.voidZ) {
        // Stay behind, and look back up at where the fall began.
        ease(view_.pitch, -50.0F, 0.5F, seconds);
        return;
    }
    const Vec3 body = followBody(state.origin, limpHips, seconds);
    constexpr Vec3 rise{0, 0, 18};
    const Vec3 pivot = body + rise * clearWay(level.collision, body, body + rise);
    Angles wanted{30, orbit_.yaw};
    if (killer != nullptr && killer->alive) {
        wanted = toAngles(killer->origin + lyingHips - body);
        wanted.pitch = glm::clamp(wrapDegrees(wanted.pitch) + 6, 0.0F, 60.0F);
    }
    ease(orbit_.pitch, wanted.pitch, 0.25F, seconds);
    ease(orbit_.yaw, orbit_.yaw + wrapDegrees(wanted.yaw - orbit_.yaw), 0.25F, seconds);

    // What a wall takes from the way back is made up for in height.
    constexpr float retreat = 150;
    const Vec3 back = -toAxes(orbit_).forward * retreat;
    const float room = clearWay(level.collision, pivot, pivot + back);
    const Vec3 perch = pivot + back * room + Vec3{0, 0, 80 * (1 - room)};
    const Vec3 goal = glm::mix(start_, perch, 1 - std::exp(-seconds_ / 0.3F));
    origin_ = glm::mix(pivot, goal, clearWay(level.collision, pivot, goal));

    constexpr float degreesAboveMiddle = 3;
    const Vec3 toBody = body - origin_;
    const float pitch = atan2Degrees(-toBody.z, glm::length(Vec2{toBody})) + degreesAboveMiddle;
    // The first moments keep the last thing seen, rather than stare at one's own feet.
    ease(view_.pitch, glm::mix(orbit_.pitch, pitch, smooth(seconds_ / 0.8F)), 0.1F, seconds);
    view_.yaw = orbit_.yaw;
}

Vec3 clearOfBody(Vec3 camera, Vec3 hips, const collision::World& world) {
    constexpr float reach = 120;
    constexpr float headroom = 70;
    const float lack = glm::clamp(hips.z + headroom - camera.z, 0.0F, 2 * headroom);
    const Vec3 lift{0, 0, lack * smooth(1.3F * (1 - glm::distance(camera, hips) / reach))};
    return lift.z > 0 ? camera + lift * clearWay(world, camera, camera + lift) : camera;
}

}  // namespace oiw::scene

#include "scene/helmet_camera.h"

#include "scene/easing.h"

namespace oiw::scene {

Vec3 tremor(float seconds) {
    const auto waves = [&](float slowHertz, float fastHertz) {
        return 0.65F * sinDegrees(seconds * slowHertz * 360) + 0.35F * sinDegrees(seconds * fastHertz * 360);
    };
    return {waves(7.1F, 12.7F), waves(5.9F, 14.3F), waves(4.7F, 10.9F)};
}

void HelmetCamera::reset(Angles gun) {
    *this = {};
    head_ = {gun.pitch, gun.yaw};
}

void HelmetCamera::advance(Angles gun, float hold, float pace, float seconds) {
    constexpr Vec2 freeZone{5, 8};
    looseness_ = 1 - hold;
    const Vec2 ahead{gun.pitch - head_.x, wrapDegrees(gun.yaw - head_.y)};
    // A walker looks where they are going, so the zone closes.
    const Vec2 zone = freeZone * (looseness_ / (1 + pace));
    Vec2 left = ahead;
    ease(left, glm::clamp(ahead, -zone, zone), 0.11F, seconds);
    left = glm::clamp(left, -leash * looseness_, leash * looseness_);
    head_ = {gun.pitch - left.x, wrapDegrees(gun.yaw - left.y)};

    if (seconds > 0) ease(turnRate_, (ahead - left) / seconds, 0.02F, seconds);
    ease(pace_, pace, 0.2F, seconds);
    ease(jolt_, 0.0F, 0.07F, seconds);
    clock_ = glm::mod(clock_ + seconds, 100.0F);
    ++frames_;
}

Angles HelmetCamera::angles(Vec2 bob) const {
    const Vec3 walk{bob.y * 0.6F, bob.x * 0.35F, bob.x * 0.9F};
    const Vec3 shake = tremor(clock_) * (0.1F * pace_ * pace_ + jolt_ * Vec3{0.5F, 0.4F, 1.3F});
    const Vec3 breath = tremor(clock_ / 10) * 0.06F;
    const Vec3 turn = (walk + shake + breath) * looseness_;
    const float bank = glm::clamp(turnRate_.y * -0.012F, -3.0F, 3.0F) * looseness_;
    return {head_.x + turn.x, head_.y + turn.y, turn.z + bank};
}

render::LensLook HelmetCamera::look() const {
    constexpr float shutterSeconds = 1.0F / 160;
    return {.distortion = 0.32F,
            .vignette = 0.72F,
            .aberration = 0.007F,
            .turn = glm::clamp(turnRate_ * shutterSeconds, -4.0F, 4.0F),
            .grain = 0.06F,
            .grainSeed = frames_};
}

}  // namespace oiw::scene

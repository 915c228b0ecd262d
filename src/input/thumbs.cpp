#include "input/thumbs.h"

#include <algorithm>
#include <cmath>

namespace oiw::input {
namespace {

// A worn stick does not reach its rim.
constexpr float fullTilt = 0.95F;
constexpr float gatheringTilt = 0.9F;
// Slower turns are damped, since they are mostly the sensor's noise and the hands' tremor.
constexpr float steadyDegreesPerSecond = 1.5F;

// The integral, over `seconds`, of a share that rises evenly to 1 in stickGatherSeconds.
float gathered(float seconds) {
    const float rising = std::min(seconds, stickGatherSeconds);
    return rising * rising / (2 * stickGatherSeconds) + seconds - rising;
}

// Both keys of a diagonal give 1 on each axis, and so must a stick.
Vec2 squared(Vec2 stick) {
    const float longest = std::max(std::abs(stick.x), std::abs(stick.y));
    return longest > 0 ? stick * (glm::length(stick) / longest) : stick;
}

// Small tilts count for less, for fine aim.
Vec2 curved(Vec2 stick) {
    const float tilt = glm::length(stick);
    return stick * (0.3F + 0.7F * tilt * tilt);
}

bool isSouthpaw(const PadSettings& settings) {
    const auto layout = static_cast<StickLayout>(settings.stickLayout);
    return layout == StickLayout::Southpaw || layout == StickLayout::LegacySouthpaw;
}

}  // namespace

Vec2 deadZonesOf(const PadSettings& settings) {
    return isSouthpaw(settings) ? Vec2{settings.lookDeadZone, settings.moveDeadZone}
                                : Vec2{settings.moveDeadZone, settings.lookDeadZone};
}

Vec2 withoutDeadZone(Vec2 stick, float deadZone) {
    const float tilt = glm::length(stick);
    if (tilt <= deadZone) return Vec2{0};
    return stick / tilt * std::min((tilt - deadZone) / (fullTilt - deadZone), 1.0F);
}

Steering Thumbs::advance(const PadState& pad, const PadSettings& settings, bool aiming, float seconds) {
    const auto layout = static_cast<StickLayout>(settings.stickLayout);
    const bool southpaw = isSouthpaw(settings);
    Vec2 move = withoutDeadZone(southpaw ? pad.right : pad.left, settings.moveDeadZone);
    Vec2 look = withoutDeadZone(southpaw ? pad.left : pad.right, settings.lookDeadZone);
    if (layout == StickLayout::Legacy || layout == StickLayout::LegacySouthpaw) std::swap(move.x, look.x);
    look = curved(look / std::max(glm::length(look), 1.0F));
    if (look != Vec2{0}) mouseAims_ = false;

    const float side = std::abs(look.x) >= gatheringTilt && !aiming ? std::copysign(1.0F, look.x) : 0;
    const float before = std::clamp(tiltSeconds_ * side, 0.0F, stickGatherSeconds);
    tiltSeconds_ = (before + seconds) * side;
    const float extra = side != 0 ? gathered(before + seconds) - gathered(before) : 0;
    const float scale = settings.sensitivity * (aiming ? settings.aimingSensitivity : 1);

    const auto gyro = static_cast<GyroUse>(settings.gyro);
    const bool usesGyro = gyro == GyroUse::Always || (gyro == GyroUse::WhileAiming && aiming);
    const Vec2 turned = pad.gyro * std::min(glm::length(pad.gyro) / steadyDegreesPerSecond, 1.0F) *
                        (usesGyro ? settings.gyroSensitivity * seconds : 0);
    return {.move = glm::clamp(squared({move.x, -move.y}), -1.0F, 1.0F),
            .stick = {.pitch = look.y * stickPitchSpeed * seconds * (settings.inverted ? -scale : scale),
                      .yaw = -look.x *
                             (stickYawSpeed * seconds + (stickFastYawSpeed - stickYawSpeed) * extra) * scale},
            .gyro = {.pitch = -turned.y, .yaw = turned.x},
            .mayAssist = settings.aimAssist && !mouseAims_ && turned == Vec2{0},
            .seconds = seconds};
}

}  // namespace oiw::input

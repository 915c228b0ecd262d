// What a pad's sticks and gyro ask for in one frame.
#pragma once

#include "input/pad.h"

namespace oiw::input {

// Degrees a second at full tilt, with a sensitivity of 1. Held to the side, the turn gathers to the faster
// rate.
inline constexpr float stickYawSpeed = 180;
inline constexpr float stickFastYawSpeed = 300;
inline constexpr float stickGatherSeconds = 0.4F;
inline constexpr float stickPitchSpeed = 110;

struct Steering {
    Vec2 move{0};  // to the right and forward, each from -1 to 1
    // In degrees, as at the hip.
    Angles stick;
    Angles gyro;
    bool mayAssist = false;
    float seconds = 0;
};

// The dead zone is round, and what is left of the travel is stretched to run from 0 to 1.
Vec2 withoutDeadZone(Vec2 stick, float deadZone);

// Of the left stick and the right.
Vec2 deadZonesOf(const PadSettings& settings);

class Thumbs {
public:
    // The same tilt for the same time gives the same turn, however that time is cut into frames.
    Steering advance(const PadState& pad, const PadSettings& settings, bool aiming, float seconds);
    // The mouse has turned the view. There is then no assist until the stick does, even for one who walks by
    // pad.
    void yieldToMouse() { mouseAims_ = true; }

private:
    bool mouseAims_ = false;
    float tiltSeconds_ = 0;  // that it has been held fully to one side, negative for the left
};

}  // namespace oiw::input

// Ways for a value to follow a target that give the same motion at any frame rate.
#pragma once

#include <cmath>

#include "base/math.h"

namespace oiw::scene {

// Closes all but 1/e of the gap in each `lag` seconds.
template <typename Value>
void ease(Value& value, Value target, float lag, float seconds) {
    value = target + (value - target) * std::exp(-seconds / lag);
}

// Moves a weight at a steady pace, from 0 to 1 or back in `duration` seconds.
inline void fade(float& weight, bool on, float duration, float seconds) {
    const float change = seconds / glm::max(duration, 1e-3F);
    weight = glm::clamp(weight + (on ? change : -change), 0.0F, 1.0F);
}

inline float smooth(float weight) {
    return glm::smoothstep(0.0F, 1.0F, weight);
}

// What a timer holds before the thing that it times has ever happened, in seconds.
inline constexpr float longAgo = 1000;

inline float toSeconds(int milliseconds) {
    return static_cast<float>(milliseconds) / 1000;
}

}  // namespace oiw::scene

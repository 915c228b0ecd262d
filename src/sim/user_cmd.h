// What a player does in one tick. Keyboards, pads and bots all come down to this.
#pragma once

#include "base/math.h"
#include "sim/limits.h"

namespace oiw::sim {

enum class Stance : uint8_t { Stand, Crouch, Prone };

using Buttons = uint32_t;

namespace button {
inline constexpr Buttons attack = 1 << 0;
inline constexpr Buttons aim = 1 << 1;
inline constexpr Buttons jump = 1 << 2;    // jumps when newly pressed, and mantles while held
inline constexpr Buttons sprint = 1 << 3;  // once pressed, the sprint lasts while the player goes forward
inline constexpr Buttons reload = 1 << 4;
inline constexpr Buttons use = 1 << 5;
inline constexpr Buttons holdBreath = 1 << 6;
inline constexpr Buttons leanLeft = 1 << 7;
inline constexpr Buttons leanRight = 1 << 8;
inline constexpr Buttons frag = 1 << 9;  // these two throw when let go
inline constexpr Buttons special = 1 << 10;
// These act when newly pressed.
inline constexpr Buttons melee = 1 << 11;
inline constexpr Buttons nextWeapon = 1 << 12;
inline constexpr Buttons primary = 1 << 13;
inline constexpr Buttons secondary = 1 << 14;
inline constexpr Buttons equipment = 1 << 15;  // or the gun's launcher
inline constexpr Buttons inspect = 1 << 16;
inline constexpr Buttons streak = 1 << 18;  // calls the one that is held
// Held for as long as the player wants that style of play.
inline constexpr Buttons bodycam = 1 << 17;

inline constexpr Buttons all = (1 << 24) - 1;
}  // namespace button

inline constexpr int8_t fullMove = 127;
inline constexpr float maxPitch = 85;

struct UserCmd {
    // Rises by one with each command of a player, from 1. One that is not above the last is ignored.
    int64_t number = 0;
    // The game time of the picture that the sender saw. Shots hit others where they stood then.
    int64_t viewTimeMs = 0;
    // The PlayerState::epoch that the sender knew. A command from before a spawn does not act after it.
    uint8_t epoch = 0;
    Buttons buttons = 0;
    int8_t forward = 0;  // -127 to 127
    int8_t right = 0;
    Stance stance = Stance::Stand;
    int16_t pitch = 0;  // 65536ths of a turn
    int16_t yaw = 0;
    int16_t markX = 0;  // where an airstrike is wanted, in steps of 8 inches
    int16_t markY = 0;

    Vec2 mark() const { return Vec2{markX, markY} * 8.0F; }
    void setMark(Vec2 place) {
        const Vec2 steps = glm::clamp(glm::round(place / 8.0F), float{INT16_MIN}, float{INT16_MAX});
        markX = static_cast<int16_t>(steps.x);
        markY = static_cast<int16_t>(steps.y);
    }

    bool holds(Buttons anyOf) const { return (buttons & anyOf) != 0; }

    Angles view() const {
        return {glm::clamp(static_cast<float>(pitch) * degreesPerStep, -maxPitch, maxPitch),
                static_cast<float>(yaw) * degreesPerStep};
    }

    void setView(Angles angles) {
        pitch = toSteps(angles.pitch);
        yaw = toSteps(angles.yaw);
    }

    bool operator==(const UserCmd&) const = default;

private:
    static constexpr float degreesPerStep = 360.0F / 65536;

    static int16_t toSteps(float degrees) {
        return static_cast<int16_t>(
            static_cast<int>(glm::floor(wrapDegrees(degrees) / degreesPerStep + 0.5F)));
    }
};

}  // namespace oiw::sim

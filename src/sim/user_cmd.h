// What a player does in one tick. Keyboards, pads and bots all come down to this.
#pragma once

#include "base/math.h"
#include "sim/limits.h"

namespace oiw::sim {

enum class Stance : uint8_t { Stand, Crouch, Prone };

namespace button {
inline constexpr uint16_t attack = 1 << 0;
inline constexpr uint16_t aim = 1 << 1;
inline constexpr uint16_t jump = 1 << 2;    // acts when newly pressed
inline constexpr uint16_t sprint = 1 << 3;  // likewise; the sprint lasts while the player presses forward
inline constexpr uint16_t reload = 1 << 4;
inline constexpr uint16_t use = 1 << 5;  // a dead player asks to respawn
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
    uint16_t buttons = 0;
    int8_t forward = 0;  // -127 to 127
    int8_t right = 0;
    Stance stance = Stance::Stand;
    int16_t pitch = 0;  // 65536ths of a turn
    int16_t yaw = 0;

    bool holds(uint16_t anyOf) const { return (buttons & anyOf) != 0; }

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

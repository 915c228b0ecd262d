// A controller, whatever its make: its buttons by their places, and what a player has made of it.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/math.h"
#include "input/bindings.h"

namespace oiw::base {
class Console;
}

namespace oiw::input {

enum class PadFamily : uint8_t { Xbox, PlayStation, Switch, Deck };
inline constexpr size_t padFamilyCount = 4;

// A is the lowest of the four, as on an Xbox pad.
// clang-format off
enum class PadButton : uint8_t {
    A, B, X, Y, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, LeftStick, RightStick,
    Back, Start, Up, Down, Left, Right, Paddle1, Paddle2, Paddle3, Paddle4,
    // A stick that is pushed most of the way. Only menus heed these.
    LeftUp, LeftDown, LeftLeft, LeftRight, RightUp, RightDown, RightLeft, RightRight,
};
// clang-format on
inline constexpr size_t bindablePadButtons = static_cast<size_t>(PadButton::LeftUp);
inline constexpr size_t padButtonCount = static_cast<size_t>(PadButton::RightRight) + 1;

// As `bind` takes it: BUTTON_A, DPAD_UP.
std::string_view keyOf(PadButton button);
std::optional<PadButton> padButtonOf(std::string_view key);
// What that make of pad calls it: "A", "Cross", "ZL".
std::string_view labelOf(PadButton button, PadFamily family);

struct PadState {
    // From -1 to 1, with right and down positive.
    Vec2 left{0};
    Vec2 right{0};
    Vec2 triggers{0};
    Vec2 gyro{0};  // degrees a second, to the left and upwards
    std::array<bool, padButtonCount> held{};
};

enum class StickLayout : uint8_t { Standard, Southpaw, Legacy, LegacySouthpaw };
enum class GyroUse : uint8_t { Off, WhileAiming, Always };

struct PadSettings {
    int buttonLayout = 0;
    int stickLayout = 0;  // a StickLayout
    float sensitivity = 1;
    float aimingSensitivity = 1;
    bool inverted = false;
    float moveDeadZone = 0.2F;
    float lookDeadZone = 0.12F;
    bool aimAssist = true;
    float rumble = 1;
    int gyro = 0;  // a GyroUse
    float gyroSensitivity = 2;
    int glyphs = 0;  // one more than a PadFamily, or 0 for the pad's own
};

void addSettings(base::Console& console, PadSettings& settings);

// What each button runs in that layout.
Bindings::Table padLayout(int buttonLayout);

}  // namespace oiw::input

#include "input/pad.h"

#include "base/console.h"
#include "base/text.h"

namespace oiw::input {
namespace {

struct ButtonFacts {
    std::string_view key;
    std::array<std::string_view, padFamilyCount> labels;
    std::string_view commands;  // in the standard layout
};

constexpr std::array<ButtonFacts, padButtonCount> buttonFacts{{
    {"BUTTON_A", {"A", "Cross", "B", "A"}, "+gostand"},
    {"BUTTON_B", {"B", "Circle", "A", "B"}, "+stance"},
    {"BUTTON_X", {"X", "Square", "Y", "X"}, "+usereload"},
    {"BUTTON_Y", {"Y", "Triangle", "X", "Y"}, "weapnext"},
    {"BUTTON_LSHLDR", {"LB", "L1", "L", "L1"}, "+smoke"},
    {"BUTTON_RSHLDR", {"RB", "R1", "R", "R1"}, "+frag"},
    {"BUTTON_LTRIG", {"LT", "L2", "ZL", "L2"}, "+speed_throw"},
    {"BUTTON_RTRIG", {"RT", "R2", "ZR", "R2"}, "+attack"},
    {"BUTTON_LSTICK", {"LS", "L3", "LS", "L3"}, "+breath_sprint"},
    {"BUTTON_RSTICK", {"RS", "R3", "RS", "R3"}, "+melee"},
    {"BUTTON_BACK", {"View", "Share", "-", "View"}, "+scores"},
    {"BUTTON_START", {"Menu", "Options", "+", "Menu"}},
    {"DPAD_UP", {"Up", "Up", "Up", "Up"}, "+actionslot 1"},
    {"DPAD_DOWN", {"Down", "Down", "Down", "Down"}, "+inspect"},
    {"DPAD_LEFT", {"Left", "Left", "Left", "Left"}, "+actionslot 3"},
    {"DPAD_RIGHT", {"Right", "Right", "Right", "Right"}, "+actionslot 4"},
    {"BUTTON_PADDLE1", {"P1", "P1", "P1", "R4"}},
    {"BUTTON_PADDLE2", {"P3", "P2", "P2", "L4"}},
    {"BUTTON_PADDLE3", {"P2", "P3", "P3", "R5"}},
    {"BUTTON_PADDLE4", {"P4", "P4", "P4", "L5"}},
    {"LSTICK_UP"},
    {"LSTICK_DOWN"},
    {"LSTICK_LEFT"},
    {"LSTICK_RIGHT"},
    {"RSTICK_UP"},
    {"RSTICK_DOWN"},
    {"RSTICK_LEFT"},
    {"RSTICK_RIGHT"},
}};

enum ButtonLayout : uint8_t { Standard, Tactical, Lefty, Flipped, TacticalFlipped };

}  // namespace

std::string_view keyOf(PadButton button) {
    return buttonFacts[static_cast<size_t>(button)].key;
}

std::optional<PadButton> padButtonOf(std::string_view key) {
    for (size_t index = 0; index < padButtonCount; ++index) {
        if (base::equalsIgnoringCase(buttonFacts[index].key, key)) return static_cast<PadButton>(index);
    }
    return std::nullopt;
}

std::string_view labelOf(PadButton button, PadFamily family) {
    return buttonFacts[static_cast<size_t>(button)].labels[static_cast<size_t>(family)];
}

Bindings::Table padLayout(int buttonLayout) {
    using enum PadButton;
    Bindings::Table table;
    for (const ButtonFacts& facts : std::span{buttonFacts}.first(bindablePadButtons))
        table[std::string{facts.key}] = facts.commands;
    const auto trade = [&](PadButton one, PadButton other) {
        std::swap(table[std::string{keyOf(one)}], table[std::string{keyOf(other)}]);
    };
    if (buttonLayout == Tactical || buttonLayout == TacticalFlipped) trade(B, RightStick);
    if (buttonLayout == Flipped || buttonLayout == TacticalFlipped) {
        trade(LeftShoulder, LeftTrigger);
        trade(RightShoulder, RightTrigger);
    } else if (buttonLayout == Lefty) {
        trade(LeftShoulder, RightShoulder);
        trade(LeftTrigger, RightTrigger);
        trade(LeftStick, RightStick);
    }
    return table;
}

void addSettings(base::Console& console, PadSettings& settings) {
    console.addChoice("pad_buttons", settings.buttonLayout,
                      {"standard", "tactical", "lefty", "flipped", "tactical_flipped"},
                      "The layout of a pad's buttons, under those that are bound by hand");
    console.addChoice("pad_sticks", settings.stickLayout,
                      {"standard", "southpaw", "legacy", "legacy_southpaw"},
                      "Which stick moves, and which looks");
    console.addSetting("pad_sensitivity", settings.sensitivity, 0.2F, 4.0F, "Scales the looking stick");
    console.addSetting("pad_aimSensitivity", settings.aimingSensitivity, 0.2F, 2.0F,
                       "Scales it further down the sights");
    console.addSetting("pad_invert", settings.inverted, "Pushing the stick forward looks down");
    console.addSetting("pad_moveDeadZone", settings.moveDeadZone, 0.0F, 0.6F,
                       "The share of the moving stick's travel that does nothing");
    console.addSetting("pad_lookDeadZone", settings.lookDeadZone, 0.0F, 0.6F,
                       "The same for the looking stick");
    console.addSetting("pad_aimAssist", settings.aimAssist, "Helps the stick on to enemies in plain sight");
    console.addSetting("pad_rumble", settings.rumble, 0.0F, 1.0F, "How hard the pad shakes");
    console.addChoice("pad_gyro", settings.gyro, {"off", "aiming", "always"},
                      "When turning the pad turns the view");
    console.addSetting("pad_gyroSensitivity", settings.gyroSensitivity, 0.2F, 10.0F,
                       "Degrees of the view for each degree of the pad");
    console.addChoice("pad_glyphs", settings.glyphs, {"auto", "xbox", "playstation", "switch", "deck"},
                      "Whose buttons the hints show");
}

}  // namespace oiw::input

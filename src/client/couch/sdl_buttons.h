// What SDL calls a pad's buttons.
#pragma once

#include <SDL_gamecontroller.h>

#include "input/pad.h"

namespace oiw::client {

inline constexpr uint16_t valveVendor = 0x28DE;
inline constexpr uint16_t deckProduct = 0x1205;

inline constexpr auto sdlButtons = std::to_array<std::pair<SDL_GameControllerButton, input::PadButton>>({
    {SDL_CONTROLLER_BUTTON_A, input::PadButton::A},
    {SDL_CONTROLLER_BUTTON_B, input::PadButton::B},
    {SDL_CONTROLLER_BUTTON_X, input::PadButton::X},
    {SDL_CONTROLLER_BUTTON_Y, input::PadButton::Y},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, input::PadButton::LeftShoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, input::PadButton::RightShoulder},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, input::PadButton::LeftStick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, input::PadButton::RightStick},
    {SDL_CONTROLLER_BUTTON_BACK, input::PadButton::Back},
    {SDL_CONTROLLER_BUTTON_TOUCHPAD, input::PadButton::Back},
    {SDL_CONTROLLER_BUTTON_START, input::PadButton::Start},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, input::PadButton::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, input::PadButton::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, input::PadButton::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, input::PadButton::Right},
    {SDL_CONTROLLER_BUTTON_PADDLE1, input::PadButton::Paddle1},
    {SDL_CONTROLLER_BUTTON_PADDLE2, input::PadButton::Paddle2},
    {SDL_CONTROLLER_BUTTON_PADDLE3, input::PadButton::Paddle3},
    {SDL_CONTROLLER_BUTTON_PADDLE4, input::PadButton::Paddle4},
});

}  // namespace oiw::client

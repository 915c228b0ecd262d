// The `pad` command. Its pads are SDL's virtual joysticks, so they take the same way in as real ones.
#include <algorithm>
#include <utility>

#include <SDL.h>
#include <glm/trigonometric.hpp>

#include "base/error.h"
#include "base/text.h"
#include "client/couch/pads.h"
#include "client/couch/sdl_buttons.h"

namespace oiw::client {
namespace {

constexpr int mostVirtualPads = 8;

struct Make {
    std::string_view word;
    uint16_t vendor;
    uint16_t product;
};

constexpr auto makes = std::to_array<Make>({{"xbox", 0x045E, 0x028E},
                                            {"dualshock", 0x054C, 0x09CC},
                                            {"dualsense", 0x054C, 0x0CE6},
                                            {"switch", 0x057E, 0x2009},
                                            {"deck", valveVendor, deckProduct}});

// The short names are those of an Xbox pad.
input::PadButton buttonCalled(std::string_view word) {
    for (size_t index = 0; index < input::bindablePadButtons; ++index) {
        const auto button = static_cast<input::PadButton>(index);
        const std::string_view key = input::keyOf(button);
        for (const std::string_view name :
             {key, key.substr(key.find('_') + 1), input::labelOf(button, input::PadFamily::Xbox)}) {
            if (base::equalsIgnoringCase(name, word)) return button;
        }
    }
    base::fail("a pad has no button '{}'; try A, B, X, Y, LB, RB, LT, RT, LS, RS, BACK, START, UP, DOWN, "
               "LEFT or RIGHT",
               word);
}

void setVirtualButton(SDL_Joystick* joystick, input::PadButton button, bool down) {
    using enum input::PadButton;
    if (button == LeftTrigger || button == RightTrigger) {
        SDL_JoystickSetVirtualAxis(
            joystick,
            button == LeftTrigger ? SDL_CONTROLLER_AXIS_TRIGGERLEFT : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
            down ? INT16_MAX : INT16_MIN);
    } else {
        const auto* found =
            std::ranges::find(sdlButtons, button, [](const auto& entry) { return entry.second; });
        SDL_JoystickSetVirtualButton(joystick, found->first, down ? 1 : 0);
    }
    SDL_GameControllerUpdate();
}

Vec2 pairOf(base::Arguments arguments, float most) {
    if (arguments.size() != 4) base::fail("{} takes two numbers", arguments[1]);
    return {base::numberArgument("the first", arguments[2], -most, most),
            base::numberArgument("the second", arguments[3], -most, most)};
}

int deviceOf(PadId id) {
    int device = 0;
    while (device < SDL_NumJoysticks() && SDL_JoystickGetDeviceInstanceID(device) != id) ++device;
    return device;
}

}  // namespace

void Pads::plug(int number, Virtual& pad) {
    const auto* make = std::ranges::find(makes, pad.make, &Make::word);
    if (make == makes.end())
        base::fail("the make must be xbox, dualshock, dualsense, switch or deck, not '{}'",
                   std::exchange(pad.make, "xbox"));
    if (!start()) base::fail("there can be no pads");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const std::string name = fmt::format("Virtual Pad {}", number);
    SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                        .naxes = SDL_CONTROLLER_AXIS_MAX,
                                        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                        .vendor_id = make->vendor,
                                        .product_id = make->product,
                                        .name = name.c_str()};
    const int device = SDL_JoystickAttachVirtualEx(&description);
    if (device < 0) base::fail("a virtual pad cannot be made: {}", SDL_GetError());
    pad.id = SDL_JoystickGetDeviceInstanceID(device);
    open(device, early_);
    // SDL takes an axis's first value for its resting place.
    SDL_GameControllerUpdate();
}

// SDL 2's virtual joysticks have no sensors, so their readings are posted here.
void Pads::readVirtualGyros() const {
    for (const auto& [number, pad] : virtuals_) {
        if (pad.id == noPad || !pad.turning) continue;
        const Vec2 rate = glm::radians(*pad.turning);
        SDL_Event event{.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                                    .which = pad.id,
                                    .sensor = SDL_SENSOR_GYRO,
                                    .data = {rate.y, -rate.x, 0}}};
        SDL_PushEvent(&event);
    }
}

PadId Pads::command(base::Arguments arguments) {
    const auto number = static_cast<int>(base::numberArgument("the pad", arguments[0], 1, mostVirtualPads));
    const std::string word = base::toLower(arguments[1]);
    Virtual& pad = virtuals_[number];
    if (word == "unplug") {
        if (pad.id != noPad) SDL_JoystickDetachVirtual(deviceOf(std::exchange(pad.id, noPad)));
        return noPad;
    }
    if (word == "plug" && arguments.size() > 2 && pad.id == noPad) pad.make = base::toLower(arguments[2]);
    if (pad.id == noPad) plug(number, pad);
    const auto opened = std::ranges::find(pads_, pad.id, &Pad::id);
    if (opened == pads_.end()) base::fail("virtual pad {} did not open", number);
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(pad.id);
    if (word == "leftstick" || word == "rightstick") {
        const Vec2 tilt = pairOf(arguments, 1) * Vec2{INT16_MAX, -INT16_MAX};
        for (int axis = 0; axis < 2; ++axis)
            SDL_JoystickSetVirtualAxis(joystick, axis + (word == "leftstick" ? 0 : 2),
                                       static_cast<int16_t>(tilt[axis]));
    } else if (word == "gyro") {
        pad.turning = pairOf(arguments, 2000);
    } else if (word == "motors") {
        base::printLine(
            fmt::format("pad {} motors {:.2f} {:.2f}", number, opened->motors.x, opened->motors.y));
    } else if (word.starts_with('+') || word.starts_with('-')) {
        setVirtualButton(joystick, buttonCalled(word.substr(1)), word[0] == '+');
    } else if (word != "plug") {
        for (const bool down : {true, false}) setVirtualButton(joystick, buttonCalled(word), down);
    }
    return pad.id;
}

}  // namespace oiw::client

#include "client/couch/pads.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include <SDL.h>
#include <glm/trigonometric.hpp>

#include "base/files.h"
#include "base/log.h"
#include "client/couch/sdl_buttons.h"

namespace oiw::client {

struct Pads::Inbox {
    std::mutex mutex;
    std::vector<SDL_Event> events;

    static int take(void* self, SDL_Event* event) {
        if (event->type < SDL_CONTROLLERAXISMOTION || event->type > SDL_CONTROLLERSENSORUPDATE) return 0;
        auto& inbox = *static_cast<Inbox*>(self);
        const std::lock_guard lock{inbox.mutex};
        inbox.events.push_back(*event);
        return 0;
    }
};

namespace {

using input::PadButton;

// A trigger or stick counts as a button from the first of these until it is back under the second.
constexpr Vec2 triggerTravel{0.25F, 0.15F};
constexpr Vec2 stickTravel{0.6F, 0.4F};
// A motor stops by itself, should the game hang.
constexpr uint32_t shakeMs = 250;
// SDL passes on no readings while the window lacks the focus, and the last must not turn the view for ever.
constexpr uint64_t gyroSilenceMs = 200;

input::PadFamily familyOf(SDL_GameController* controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return input::PadFamily::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return input::PadFamily::Switch;
    default: break;
    }
    // SDL 2.26 has no driver for the Deck, and sees the pad that Steam makes in its place.
    const bool isDeck =
        SDL_GameControllerGetVendor(controller) == valveVendor &&
        (SDL_GameControllerGetProduct(controller) == deckProduct || base::environment("SteamDeck") == "1");
    return isDeck ? input::PadFamily::Deck : input::PadFamily::Xbox;
}

std::string identityOf(SDL_GameController* controller) {
    std::array<char, 33> model{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)), model.data(),
                              model.size());
    const char* serial = SDL_GameControllerGetSerial(controller);
    const char* which = serial != nullptr && *serial != '\0' ? serial : SDL_GameControllerPath(controller);
    return fmt::format("{} {}", model.data(), which != nullptr ? which : "");
}

void setButton(Pad& pad, PadButton button, bool down, std::vector<PadEvent>& events) {
    if (std::exchange(pad.state.held[static_cast<size_t>(button)], down) != down)
        events.push_back({down ? PadEvent::Kind::Down : PadEvent::Kind::Up, pad.id, button});
}

void moveAxis(Pad& pad, int axis, float value, std::vector<PadEvent>& events) {
    using enum PadButton;
    const auto treat = [&](PadButton button, float travel, Vec2 limits) {
        setButton(pad, button, travel > limits[pad.state.held[static_cast<size_t>(button)] ? 1 : 0], events);
    };
    // In the order of SDL's axes.
    constexpr std::array<std::array<PadButton, 2>, 4> ends{
        {{LeftLeft, LeftRight}, {LeftUp, LeftDown}, {RightLeft, RightRight}, {RightUp, RightDown}}};
    (axis < 2 ? pad.state.left : axis < 4 ? pad.state.right : pad.state.triggers)[axis % 2] = value;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        treat(axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? LeftTrigger : RightTrigger, value, triggerTravel);
    } else {
        treat(ends[axis][0], -value, stickTravel);
        treat(ends[axis][1], value, stickTravel);
    }
}

}  // namespace

Pads::~Pads() {
    if (!started_) return;
    SDL_DelEventWatch(Inbox::take, inbox_.get());
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

bool Pads::start() {
    if (inbox_) return started_;
    inbox_ = std::make_shared<Inbox>();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // Without these, Sony's pads have no rumble or gyro over Bluetooth.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (started_) {
        SDL_AddEventWatch(Inbox::take, inbox_.get());
    } else {
        base::logWarning("controllers cannot be used: {}", SDL_GetError());
    }
    return started_;
}

void Pads::useRealOnes() {
    if (!std::exchange(usesReal_, true)) looksAgain_ = start();
}

const Pad* Pads::find(PadId id) const {
    const auto found = std::ranges::find(pads_, id, &Pad::id);
    return found != pads_.end() ? &*found : nullptr;
}

void Pads::open(int device, std::vector<PadEvent>& events) {
    const PadId id = SDL_JoystickGetDeviceInstanceID(device);
    const bool counts = usesReal_ || SDL_JoystickIsVirtual(device) == SDL_TRUE;
    if (!counts || find(id) != nullptr || SDL_IsGameController(device) != SDL_TRUE) return;
    SDL_GameController* controller = SDL_GameControllerOpen(device);
    if (controller == nullptr) {
        base::logWarning("a controller cannot be opened: {}", SDL_GetError());
        return;
    }
    // SDL calls all virtual pads of one make after the first.
    const char* name = SDL_JoystickIsVirtual(device) == SDL_TRUE ? SDL_JoystickNameForIndex(device)
                                                                 : SDL_GameControllerName(controller);
    pads_.push_back(
        {.id = id,
         .name = name != nullptr ? name : "Controller",
         .identity = identityOf(controller),
         .family = familyOf(controller),
         .hasGyro = SDL_GameControllerSetSensorEnabled(controller, SDL_SENSOR_GYRO, SDL_TRUE) == 0});
    events.push_back({PadEvent::Kind::Added, id});
}

void Pads::hear(const SDL_Event& event, std::vector<PadEvent>& events) {
    looksAgain_ |= event.type == SDL_CONTROLLERDEVICEADDED;
    // Each of these events names its pad in the same place.
    const auto pad = std::ranges::find(pads_, event.cdevice.which, &Pad::id);
    if (pad == pads_.end()) return;
    if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
        moveAxis(*pad, event.caxis.axis, std::max(static_cast<float>(event.caxis.value) / INT16_MAX, -1.0F),
                 events);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        for (const auto& [theirs, ours] : sdlButtons) {
            if (theirs == event.cbutton.button)
                setButton(*pad, ours, event.type == SDL_CONTROLLERBUTTONDOWN, events);
        }
    } else if (event.type == SDL_CONTROLLERSENSORUPDATE && event.csensor.sensor == SDL_SENSOR_GYRO) {
        pad->gyro.hear(glm::degrees(Vec2{event.csensor.data[1], event.csensor.data[0]}));
        pad->gyroHeardAt = SDL_GetTicks64();
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        events.push_back({PadEvent::Kind::Removed, pad->id, {}, pad->name, pad->identity});
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad->id));
        pads_.erase(pad);
    }
}

std::vector<PadEvent> Pads::poll() {
    std::vector<PadEvent> events = std::exchange(early_, {});
    if (!started_) return events;
    SDL_GameControllerUpdate();
    readVirtualGyros();
    // Without a window, nobody else empties the queue.
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERSENSORUPDATE);
    std::vector<SDL_Event> heard;
    {
        const std::lock_guard lock{inbox_->mutex};
        heard.swap(inbox_->events);
    }
    const uint64_t nowMs = SDL_GetTicks64();
    for (const SDL_Event& event : heard) hear(event, events);
    for (Pad& pad : pads_)
        pad.state.gyro = nowMs < pad.gyroHeardAt + gyroSilenceMs ? pad.gyro.take() : Vec2{0};
    if (std::exchange(looksAgain_, false)) {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) open(device, events);
    }
    return events;
}

void Pads::showPlayer(PadId id, size_t number) const {
    if (find(id) != nullptr)
        SDL_GameControllerSetPlayerIndex(SDL_GameControllerFromInstanceID(id), static_cast<int>(number));
}

// Each change is a message to the pad, and over Bluetooth those are dear.
void Pads::shake(PadId id, Vec2 motors) {
    constexpr float levels = 16;
    const auto pad = std::ranges::find(pads_, id, &Pad::id);
    if (pad == pads_.end()) return;
    motors = glm::round(glm::clamp(motors, 0.0F, 1.0F) * levels) / levels;
    const auto nowMs = static_cast<double>(SDL_GetTicks64());
    if (motors == pad->motors && (motors == Vec2{0} || nowMs - pad->motorsSetAt < shakeMs / 2.0)) return;
    pad->motors = motors;
    pad->motorsSetAt = nowMs;
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(id),
                             static_cast<uint16_t>(motors.x * UINT16_MAX),
                             static_cast<uint16_t>(motors.y * UINT16_MAX), shakeMs);
}

}  // namespace oiw::client

#include "client/speakers.h"

#include <algorithm>
#include <utility>

#include <SDL.h>

#include "base/error.h"
#include "base/log.h"

namespace oiw::client {
namespace {

constexpr double lookSeconds = 1;
// Starting SDL's sound costs a frame or two, so that is tried less often.
constexpr double restartSeconds = 10;
constexpr uint16_t framesAtATime = 512;

bool startSdlAudio() {
    return SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

uint32_t channelsOfDevice(const std::string& name) {
    SDL_AudioSpec spec{};
    if (name.empty()) return SDL_GetDefaultAudioInfo(nullptr, &spec, 0) == 0 ? spec.channels : 2;
    const std::vector<std::string> names = soundDeviceNames();
    const auto index = static_cast<int>(std::ranges::find(names, name) - names.begin());
    return SDL_GetAudioDeviceSpec(index, 0, &spec) == 0 ? spec.channels : 2;
}

void fillDevice(void* mixer, Uint8* bytes, int size) {
    static_cast<const audio::Mixer*>(mixer)->render(
        {reinterpret_cast<int16_t*>(bytes), static_cast<size_t>(size) / sizeof(int16_t)});
}

}  // namespace

std::vector<std::string> soundDeviceNames() {
    std::vector<std::string> names;
    const int count = startSdlAudio() ? SDL_GetNumAudioDevices(0) : 0;
    for (int index = 0; index < count; ++index) {
        const char* name = SDL_GetAudioDeviceName(index, 0);
        names.emplace_back(name != nullptr ? name : "");
    }
    return names;
}

bool Speakers::open(const std::string& name) {
    const audio::Layout layout = settings_.layout(channelsOfDevice(name));
    const SDL_AudioSpec spec{.freq = audio::outputRate,
                             .format = AUDIO_S16SYS,
                             .channels = static_cast<Uint8>(channelsOf(layout)),
                             .samples = framesAtATime,
                             .callback = fillDevice,
                             .userdata = &mixer_};
    // SDL converts to whatever the device wants, and starts it paused.
    const uint32_t opened = SDL_OpenAudioDevice(name.empty() ? nullptr : name.c_str(), 0, &spec, nullptr, 0);
    if (opened == 0) return false;
    close();
    device_ = opened;
    name_ = name;
    try {
        mixer_.open(layout, false);
    } catch (const base::Error& error) {
        SDL_SetError("%s", error.what());
        close();
        return false;
    }
    SDL_PauseAudioDevice(device_, 0);
    return true;
}

void Speakers::close() {
    if (device_ == 0) return;
    SDL_CloseAudioDevice(std::exchange(device_, 0));
    mixer_.close();
}

void Speakers::tend() {
    const double now = clock_.seconds();
    if (wanted_.first != settings_.device || wanted_.second != settings_.speakers) {
        wanted_ = {settings_.device, settings_.speakers};
        close();
        nextLook_ = now;
    }
    if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) {
        close();
        // The sound server may have gone with it.
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    if ((device_ != 0 && name_ == settings_.device) || now < nextLook_) return;

    const bool started = startSdlAudio();
    nextLook_ = now + (started ? lookSeconds : restartSeconds);
    // Until the chosen device is there, the system's stands in for it. Asking ALSA for a device where it
    // has none would fill the terminal with its complaints.
    if (std::ranges::count(started ? soundDeviceNames() : std::vector<std::string>{}, settings_.device) > 0)
        open(settings_.device);
    if (device_ == 0 && started && SDL_GetNumAudioDevices(0) != 0) open("");

    if (std::exchange(complained_, device_ == 0) == complained_) return;
    base::logInfo("{}", complained_ ? "there is no sound device; sound will start when one appears"
                                    : "found a sound device");
}

}  // namespace oiw::client

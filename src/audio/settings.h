// The player's choices about sound. All take effect at once.
#pragma once

#include <string>

#include "base/console.h"

namespace oiw::audio {

// Headphones are stereo through a head-related transfer function.
enum class Layout : uint8_t { Stereo, Headphones, Quad, FiveOne, SevenOne };

inline constexpr uint32_t outputRate = 48000;

constexpr uint32_t channelsOf(Layout layout) {
    return layout == Layout::SevenOne ? 8 : layout == Layout::FiveOne ? 6 : layout == Layout::Quad ? 4 : 2;
}

struct Settings {
    float volume = 0.8F;
    float effectsVolume = 1;
    float musicVolume = 1;
    float voiceVolume = 1;
    int speakers = 0;    // one more than a Layout, or 0 to suit the device
    std::string device;  // empty for the system's
    bool captions = true;

    Layout layout(uint32_t deviceChannels) const;
};

void addSettings(base::Console& console, Settings& settings);

}  // namespace oiw::audio

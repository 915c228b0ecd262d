#include "audio/settings.h"

namespace oiw::audio {

Layout Settings::layout(uint32_t deviceChannels) const {
    if (speakers > 0) return static_cast<Layout>(speakers - 1);
    for (const Layout surround : {Layout::SevenOne, Layout::FiveOne, Layout::Quad}) {
        if (deviceChannels >= channelsOf(surround)) return surround;
    }
    return Layout::Stereo;
}

void addSettings(base::Console& console, Settings& settings) {
    console.addSetting("snd_volume", settings.volume, 0.0F, 1.0F, "The volume of everything");
    console.addSetting("snd_effectsVolume", settings.effectsVolume, 0.0F, 1.0F,
                       "The volume of all but music and the announcer");
    console.addSetting("snd_musicVolume", settings.musicVolume, 0.0F, 1.0F, "The music's volume");
    console.addSetting("snd_voiceVolume", settings.voiceVolume, 0.0F, 1.0F, "The announcer's volume");
    console.addChoice("snd_speakers", settings.speakers,
                      {"auto", "stereo", "headphones", "quad", "5.1", "7.1"}, "What the sound is mixed for");
    console.addSetting("snd_device", settings.device, "The sound device's name; empty for the system's");
    console.addSetting("cg_subtitles", settings.captions, "Shows what the announcer says");
}

}  // namespace oiw::audio

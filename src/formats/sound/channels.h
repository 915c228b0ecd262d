// soundaliases/channels.def, whose rows an alias's channel counts through.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oiw::formats {

struct SoundChannel {
    std::string name;  // in lower case
    int priority = 0;  // the higher keeps its voice
    bool isPlaced = false;
    bool isRestricted = true;  // one sound at a time for each entity
    bool pauses = true;
    int maxVoices = 64;
};

std::vector<SoundChannel> readSoundChannels(std::string_view file, std::string_view sourceName);

}  // namespace oiw::formats

// Sounds. The game plays an alias by name; each of its variants leads to a loaded sound or to a file.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/bulk.h"
#include "base/math.h"

namespace oiw::assets {

// Sound as it is played.
struct Samples {
    uint32_t rate = 0;  // frames a second
    uint32_t channels = 0;
    base::Bulk<int16_t> values;  // frame by frame, a value for each channel

    size_t frameCount() const { return channels == 0 ? 0 : values.size() / channels; }
};

// Sound as it is stored: the `fmt ` and `data` chunks of a WAV file. formats::decodeSamples unpacks it.
struct LoadedSound {
    std::string name;       // the file that it was made from, such as "weapons/shot.wav"
    uint32_t encoding = 1;  // a WAV format tag; 1 is PCM
    uint32_t rate = 0;
    uint32_t channels = 1;
    uint32_t bits = 16;
    uint32_t blockSize = 2;
    base::Bytes data;
};

// How volume falls off. x runs from 0 at a variant's least distance to 1 at its greatest.
struct SoundCurve {
    std::string name;
    std::vector<Vec2> knots;  // at most 8, and possibly none
};

// How loud a sound's channels are in one speaker.
struct SpeakerLevels {
    int speaker = 0;
    std::vector<float> levels;  // at most 2
};

struct SpeakerMap {
    std::string name;
    // At most 6 speakers each: mono to stereo, mono to 5.1, stereo to stereo, stereo to 5.1.
    std::array<std::vector<SpeakerLevels>, 4> mixes;
};

struct SoundVariant {
    std::string file;  // a LoadedSound or, if streamed, a file below sound/
    bool streamed = false;
    std::string subtitle;
    std::string secondary;  // an alias that plays along with this one
    std::string chain;      // an alias that plays after it
    int sequence = 0;
    float probability = 1;  // its weight among the variants
    int channel = 0;        // a row of soundaliases/channels.def, which says whether it has a position
    int startDelay = 0;     // milliseconds

    // Least and greatest.
    Vec2 volume{1};
    Vec2 pitch{1};
    Vec2 distance{120, 600};
    std::string curve;

    bool loops = false;
    bool loopsFromAnywhere = false;  // starts at a random place
    bool isMaster = false;           // turns the slaves down while it plays
    bool isSlave = false;
    float slaveShare = 1;  // the volume that it keeps then
    bool fullDryLevel = false;
    bool noReverb = false;

    float lowFrequencyShare = 0;
    float centreShare = 0;
    Vec2 envelopDistance{0};  // where it begins to surround the listener
    float envelopShare = 0;
    std::optional<SpeakerMap> speakers;  // unless the usual mixing applies
};

struct SoundAlias {
    std::string name;
    std::vector<SoundVariant> variants;
};

}  // namespace oiw::assets

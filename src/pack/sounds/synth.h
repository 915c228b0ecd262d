// Runs a `sound` statement's recipe. docs/sound.md describes the language.
#pragma once

#include "assets/sound.h"
#include "pack/source.h"

namespace oiw::pack {

// What a sound's statement says besides its steps.
struct SoundForm {
    explicit SoundForm(const Statement& source);

    float seconds = 0;
    int rate = 32000;
    int kilobits = 48;  // a second
    int takes = 1;
    float overlap = 0;  // of a loop's end with its start
    bool stereo = false;
    bool streamed = false;
};

// Each take has noise and a pitch of its own, the same at each run. A recipe may touch `budget` samples.
assets::Samples synthesise(const Statement& source, int take, int64_t budget = 2'000'000'000);

// With the header that lets a decoder give back exactly as many frames.
std::vector<uint8_t> encodeMp3(const assets::Samples& samples, int kilobits);

}  // namespace oiw::pack

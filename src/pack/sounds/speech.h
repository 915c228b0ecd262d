// Words, spoken by the CMU Flite synthesiser.
#pragma once

#include <string>

#include "pack/sounds/signal.h"

namespace oiw::pack {

// Flite's names for them are rms and awb.
enum class Speaker : uint8_t { American, Scottish };

// Adds them with no silence in front. `pace` scales their speed, and `hertz` is their mean pitch.
void addSpeech(Signal& signal, Speaker speaker, const std::string& words, float pace, float hertz);

}  // namespace oiw::pack

// Microsoft's ADPCM, in which World at War and Black Ops keep most sounds. decodeSamples calls it.
#pragma once

#include "assets/sound.h"

namespace oiw::formats {

inline constexpr uint16_t wavAdpcm = 2;

// Takes one or two channels with the standard seven predictors.
assets::Samples decodeAdpcm(const assets::LoadedSound& sound);

}  // namespace oiw::formats

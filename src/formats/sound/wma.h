// xWMA, in which Black Ops keeps most loaded sounds and World at War some. FFmpeg's libavcodec decodes it.
// That is loaded on first use, and only on Linux. decodeSamples does not come here, so that a downloaded CoD4
// mod cannot reach the library.
#pragma once

#include "assets/sound.h"

namespace oiw::formats {

inline constexpr uint16_t wavWma = 0x161;

bool canDecodeWma();

// The sound's blocks are WMA 2 packets. Errors carry its name.
assets::Samples decodeWma(const assets::LoadedSound& sound);

}  // namespace oiw::formats

// The lossless wavelet coding that an .iwi file may hold instead of plain pixels. docs/formats.md describes
// it.
#pragma once

#include <string_view>

#include "assets/image.h"

namespace oiw::formats {

// Fills in the surfaces of `pixels`, whose other members say what `data` holds.
void decodeWavelets(base::ByteSpan data, uint32_t mipCount, assets::Pixels& pixels,
                    std::string_view sourceName);

}  // namespace oiw::formats

// .iwi image files of version 6, as CoD4 and World at War have them.
#pragma once

#include <string_view>
#include <vector>

#include "assets/image.h"

namespace oiw::formats {

// The surfaces are views of `file`, so nothing is copied or decompressed. Throws for wavelet-coded and
// volume images, and for the other games' versions.
assets::Pixels readIwi(const base::Bytes& file, std::string_view sourceName);

// The original game needs either one mip or all of them, down to 1x1.
std::vector<uint8_t> writeIwi(const assets::Pixels& pixels);

}  // namespace oiw::formats

// .iwi image files of CoD4 and World at War (version 6), Modern Warfare 2 (8) and Black Ops (13).
#pragma once

#include <string_view>
#include <vector>

#include "assets/image.h"

namespace oiw::formats {

// The surfaces are views of `file`, unless it is wavelet-coded. A volume gives its slices, top to bottom.
assets::Pixels readIwi(const base::Bytes& file, std::string_view sourceName);

// Writes version 6. The original game needs either one mip or all of them, down to 1x1.
std::vector<uint8_t> writeIwi(const assets::Pixels& pixels);

}  // namespace oiw::formats

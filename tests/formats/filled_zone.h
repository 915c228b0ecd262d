// Made-up zones for kinds of asset that no real file at hand has.
#pragma once

#include <vector>

#include "formats/zone/layout.h"

namespace oiw::test {

// A stream with one listed asset of each kind. Its counts and types are small random numbers, and its
// pointers lead to data wherever they may.
std::vector<uint8_t> filledStream(const formats::zone::Layout& layout, uint64_t seed);

}  // namespace oiw::test

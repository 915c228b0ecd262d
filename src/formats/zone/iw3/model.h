// What reading and writing models have in common.
#pragma once

#include <cstddef>

namespace oiw::formats::zone::iw3 {

// Surfaces name a bone by its offset in an array of 4x4 float matrices.
inline constexpr size_t bytesPerBone = 64;

// A detail level with a distance of 0 is used at any distance. This is beyond the largest map.
inline constexpr float anyDistance = 1e6F;

}  // namespace oiw::formats::zone::iw3

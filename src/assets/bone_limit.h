#pragma once

#include <cstddef>

namespace oiw::assets {

// What a model that is read may have: Modern Warfare 2's limit. Black Ops' is 160, and maxBones is CoD4's.
inline constexpr size_t maxBonesRead = 192;

}  // namespace oiw::assets

// The SPIR-V of each shader in shaders/. The build compiles them and defines these functions.
#pragma once

#include <cstdint>
#include <span>

namespace oiw::render::shaders {

using Code = std::span<const uint32_t>;

Code worldVertex();
Code rigidVertex();
Code skinnedVertex();
Code quadVertex();
Code skyVertex();
Code lensVertex();
Code surfaceFragment();
Code reflexFragment();
Code skyFragment();
Code lensFragment();

}  // namespace oiw::render::shaders

// The waves that all water has.
#pragma once

#include "assets/image.h"

namespace oiw::render {

// A repeating image, with mips, whose red and green are the slopes of a choppy surface about a half.
assets::Pixels waveSlopes();

}  // namespace oiw::render

// PNG output, for screenshots and tools.
#pragma once

#include "base/files.h"

namespace oiw::base {

// `rgba` holds four bytes a pixel, top row first.
void writePng(const Path& path, int width, int height, ByteSpan rgba);

}  // namespace oiw::base

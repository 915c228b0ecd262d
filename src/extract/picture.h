// Images as PNG files.
#pragma once

#include "assets/image.h"
#include "base/files.h"

namespace oiw::extract {

// The largest mip. A cube's six faces go top to bottom.
void writePicture(const assets::Pixels& pixels, const base::Path& png);

}  // namespace oiw::extract

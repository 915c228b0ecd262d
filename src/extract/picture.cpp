#include "extract/picture.h"

#include "base/byte_reader.h"
#include "base/png.h"

namespace oiw::extract {

void writePicture(const assets::Pixels& pixels, const base::Path& png) {
    std::vector<uint8_t> rgba;
    for (uint32_t face = 0; face < pixels.faceCount; ++face)
        base::appendBytes(rgba, assets::decodeRgba(pixels, 0, face));
    base::writePng(png, static_cast<int>(pixels.width), static_cast<int>(pixels.height * pixels.faceCount),
                   rgba);
}

}  // namespace oiw::extract

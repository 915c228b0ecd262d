#include "base/byte_reader.h"
#include "base/png.h"
#include "command.h"
#include "formats/iwi.h"

namespace oiw::tool {
namespace {

int runImage(const Arguments& arguments) {
    const std::string& iwi = arguments.at("FILE");
    const assets::Pixels pixels = formats::readIwi(base::readFile(iwi), iwi);
    std::vector<uint8_t> rgba;
    for (uint32_t face = 0; face < pixels.faceCount; ++face) {
        base::appendBytes(rgba, assets::decodeRgba(pixels, 0, face));
    }
    base::writePng(arguments.at("--png"), static_cast<int>(pixels.width),
                   static_cast<int>(pixels.height * pixels.faceCount), rgba);
    return exitDone;
}

}  // namespace

Command imageCommand() {
    return {"image",
            "Convert an image's largest mip; a cube's faces are stacked",
            {{"FILE", "An .iwi image"}, {"--png", "The PNG file to write"}},
            runImage};
}

}  // namespace oiw::tool

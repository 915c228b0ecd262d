#include "command.h"
#include "extract/picture.h"
#include "formats/iwi.h"

namespace oiw::tool {
namespace {

int runImage(const Arguments& arguments) {
    const std::string& iwi = arguments.at("FILE");
    extract::writePicture(formats::readIwi(base::readFile(iwi), iwi), arguments.at("--png"));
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

// A Radiant source, up to its collision and triangles. Baking its light would leave no time for the parser.
#include "mapc/geometry/clip.h"
#include "mapc/geometry/mesh.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    namespace mapc = oiw::mapc;
    static mapc::Work work{1};
    const oiw::assets::Library library;
    const mapc::SourceFiles files;
    const mapc::Warn ignore = [](const std::string&) {};
    mapc::OwnImages images{files};
    mapc::Palette palette{library, images, ignore};
    try {
        const auto source = oiw::formats::map::parseSource(oiw::base::asText({data, size}), "fuzz");
        const mapc::Layout layout = mapc::layOut(source, files, palette, ignore);
        mapc::makeClipMap(layout, palette, work);
        mapc::makeMesh(layout, palette, {1, 100'000}, work);
    } catch (const oiw::base::Error&) {
        // Refusing bad input is the right answer.
    }
    return 0;
}

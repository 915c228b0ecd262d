#include "base/png.h"

#include <stb_image_write.h>

#include "base/byte_reader.h"

namespace oiw::base {

void writePng(const Path& path, int width, int height, ByteSpan rgba) {
    OIW_ASSERT(rgba.size() == static_cast<size_t>(width) * static_cast<size_t>(height) * 4);
    std::vector<uint8_t> encoded;
    const auto append = [](void* out, void* data, int size) {
        appendBytes(*static_cast<std::vector<uint8_t>*>(out),
                    {static_cast<uint8_t*>(data), static_cast<size_t>(size)});
    };
    if (stbi_write_png_to_func(append, &encoded, width, height, 4, rgba.data(), width * 4) == 0) {
        fail("{}: cannot encode a {}x{} picture", path.string(), width, height);
    }
    writeFile(path, encoded);
}

}  // namespace oiw::base

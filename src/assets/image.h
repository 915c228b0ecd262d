// Images. Most lie in images/NAME.iwi and are read when a renderer asks; a zone holds only their names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/bulk.h"

namespace oiw::assets {

enum class PixelFormat : uint8_t { Bgra8, Bgr8, LuminanceAlpha8, Luminance8, Alpha8, Dxt1, Dxt3, Dxt5 };

constexpr bool isCompressed(PixelFormat format) {
    return format == PixelFormat::Dxt1 || format == PixelFormat::Dxt3 || format == PixelFormat::Dxt5;
}

struct Pixels {
    PixelFormat format = PixelFormat::Bgra8;
    uint32_t width = 0;
    uint32_t height = 0;
    uint32_t faceCount = 1;  // 6 for a cube: +x -x +y -y +z -z
    // One for each mip and face, as stored: [mip * faceCount + face], largest mip first.
    std::vector<base::Bytes> surfaces;

    uint32_t mipCount() const { return static_cast<uint32_t>(surfaces.size()) / faceCount; }
    uint32_t mipWidth(uint32_t mip) const { return width >> mip > 0 ? width >> mip : 1; }
    uint32_t mipHeight(uint32_t mip) const { return height >> mip > 0 ? height >> mip : 1; }
    size_t faceSize(uint32_t mip) const;  // bytes
};

// The bytes of one face of one mip.
size_t surfaceSize(PixelFormat format, uint32_t width, uint32_t height);

// One face of one mip as red, green, blue and alpha bytes, top row first. This is for tools and tests:
// a GPU takes the stored form.
std::vector<uint8_t> decodeRgba(const Pixels& pixels, uint32_t mip = 0, uint32_t face = 0);

struct Image {
    std::string name;
    std::optional<Pixels> pixels;  // lightmaps and probes carry their own
};

}  // namespace oiw::assets

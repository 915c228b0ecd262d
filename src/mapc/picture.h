// Images as plain bytes, which the compiler reads colours from and draws into.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "assets/image.h"
#include "base/math.h"

namespace oiw::mapc {

struct Picture {
    uint32_t width = 1;
    uint32_t height = 1;
    std::vector<uint8_t> rgba{128, 128, 128, 255};  // top row first

    // From 0 to 1. The picture repeats.
    Vec4 at(Vec2 uv) const;
    void set(size_t pixel, Vec4 colour);
    // The colours are weighted by their alpha.
    Vec4 mean() const;
};

// Where each face of a cube image looks, and which ways its columns and rows run.
inline constexpr std::array<Axes, 6> cubeFaces{{
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
    {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
}};

uint8_t toByte(float share);

Picture resized(Picture picture, uint32_t width, uint32_t height);

// The largest mip that is at most `widest` pixels wide, or else the smallest.
Picture decodePicture(const assets::Pixels& pixels, uint32_t widest, uint32_t face = 0);

// From a PNG or TGA file. Its sides are stretched to powers of two.
Picture readPicture(base::ByteSpan file, std::string_view sourceName);

// To DXT1 or DXT5. A picture that is smaller than a block repeats to fill it.
base::Bytes compressMip(const Picture& picture, assets::PixelFormat format);

// DXT1, or DXT5 where any pixel is not opaque, with every mip.
assets::Pixels compressPicture(Picture picture);

}  // namespace oiw::mapc

// Decoding to RGBA on the CPU. A DXT block covers 4x4 pixels: 8 bytes of alpha (not in DXT1), then two
// RGB565 colours and a 2-bit choice among their blends for each pixel.
#include <algorithm>
#include <array>

#include "assets/image.h"

namespace oiw::assets {
namespace {

using Rgba = std::array<uint8_t, 4>;
using DecodedBlock = std::array<Rgba, 16>;

uint64_t blockBits(base::ByteSpan bytes) {
    uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), bytes.size());
    return bits;
}

Rgba expand565(uint64_t colour) {
    const auto scaled = [](uint64_t value, uint64_t top) {
        return static_cast<uint8_t>((value * 255 + top / 2) / top);
    };
    return {scaled(colour >> 11, 31), scaled((colour >> 5) & 63, 63), scaled(colour & 31, 31), 255};
}

uint8_t blendChannel(uint8_t from, uint8_t to, int step, int steps) {
    return static_cast<uint8_t>((from * (steps - step) + to * step + steps / 2) / steps);
}

Rgba blendColour(Rgba from, Rgba to, int step, int steps) {
    for (size_t i = 0; i < from.size(); ++i) from[i] = blendChannel(from[i], to[i], step, steps);
    return from;
}

DecodedBlock decodeColours(uint64_t bits, bool isDxt1) {
    const uint64_t first = bits & 0xFFFF;
    const uint64_t second = (bits >> 16) & 0xFFFF;
    const Rgba from = expand565(first);
    const Rgba to = expand565(second);
    const bool hasHoles = isDxt1 && first <= second;
    const std::array<Rgba, 4> palette{from, to, blendColour(from, to, 1, hasHoles ? 2 : 3),
                                      hasHoles ? Rgba{} : blendColour(from, to, 2, 3)};
    DecodedBlock block;
    for (size_t i = 0; i < block.size(); ++i) block[i] = palette[(bits >> (32 + 2 * i)) & 3];
    return block;
}

// DXT5: two alphas and a 3-bit choice for each pixel.
uint8_t blendedAlpha(uint64_t bits, size_t pixel) {
    const auto from = static_cast<uint8_t>(bits);
    const auto to = static_cast<uint8_t>(bits >> 8);
    const auto choice = static_cast<int>((bits >> (16 + 3 * pixel)) & 7);
    if (choice < 2) return choice == 0 ? from : to;
    if (from > to) return blendChannel(from, to, choice - 1, 7);
    if (choice < 6) return blendChannel(from, to, choice - 1, 5);
    return choice == 6 ? 0 : 255;
}

DecodedBlock decodeBlock(PixelFormat format, base::ByteSpan bytes) {
    DecodedBlock block = decodeColours(blockBits(bytes.last(8)), format == PixelFormat::Dxt1);
    const uint64_t alpha = blockBits(bytes.first(8));
    for (size_t i = 0; i < block.size(); ++i) {
        if (format == PixelFormat::Dxt3) block[i][3] = static_cast<uint8_t>(((alpha >> (4 * i)) & 15) * 17);
        if (format == PixelFormat::Dxt5) block[i][3] = blendedAlpha(alpha, i);
    }
    return block;
}

Rgba decodePlain(PixelFormat format, base::ByteSpan pixel) {
    switch (format) {
    case PixelFormat::Bgra8: return {pixel[2], pixel[1], pixel[0], pixel[3]};
    case PixelFormat::Bgr8: return {pixel[2], pixel[1], pixel[0], 255};
    case PixelFormat::LuminanceAlpha8: return {pixel[0], pixel[0], pixel[0], pixel[1]};
    case PixelFormat::Luminance8: return {pixel[0], pixel[0], pixel[0], 255};
    default: return {0, 0, 0, pixel[0]};
    }
}

}  // namespace

std::vector<uint8_t> decodeRgba(const Pixels& pixels, uint32_t mip, uint32_t face) {
    OIW_ASSERT(mip < pixels.mipCount() && face < pixels.faceCount);
    const base::ByteSpan source = pixels.surfaces[mip * pixels.faceCount + face].bytes();
    OIW_ASSERT(source.size() >= pixels.faceSize(mip));
    const size_t width = pixels.mipWidth(mip);
    const size_t height = pixels.mipHeight(mip);
    const size_t unitSize = surfaceSize(pixels.format, 1, 1);  // of a pixel or a block

    std::vector<uint8_t> rgba(width * height * sizeof(Rgba));
    const auto store = [&](size_t index, Rgba pixel) {
        std::memcpy(&rgba[index * sizeof(Rgba)], pixel.data(), sizeof(Rgba));
    };
    if (!isCompressed(pixels.format)) {
        for (size_t i = 0; i < width * height; ++i)
            store(i, decodePlain(pixels.format, source.subspan(i * unitSize)));
        return rgba;
    }

    const size_t blocksAcross = (width + 3) / 4;
    for (size_t index = 0; index < blocksAcross * ((height + 3) / 4); ++index) {
        const DecodedBlock block = decodeBlock(pixels.format, source.subspan(index * unitSize, unitSize));
        for (size_t i = 0; i < block.size(); ++i) {
            const size_t x = index % blocksAcross * 4 + i % 4;
            const size_t y = index / blocksAcross * 4 + i / 4;
            if (x < width && y < height) store(y * width + x, block[i]);
        }
    }
    return rgba;
}

}  // namespace oiw::assets

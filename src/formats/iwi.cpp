// After the header come the mips, smallest first, each with its one or six faces.
#include "formats/iwi.h"

#include <algorithm>
#include <array>
#include <bit>

#include "base/byte_reader.h"
#include "formats/wavelet.h"

namespace oiw::formats {
namespace {

// What the headers of all versions say, with the flags numbered as in version 6.
struct IwiHeader {
    uint8_t format = 0;
    uint8_t flags = 0;
    std::array<uint16_t, 3> sides{};
    uint32_t fileSize = 0;
    size_t size = 0;  // of the header itself
};

constexpr std::string_view iwiMagic = "IWi";
constexpr uint8_t cod4Iwi = 6;
constexpr uint8_t modernWarfare2Iwi = 8;
constexpr uint8_t iw4xIwi = 9;  // in mods for IW4x, and laid out as 8
constexpr uint8_t blackOpsIwi = 13;
constexpr size_t cod4IwiHeaderSize = 28;
constexpr uint32_t maxIwiSide = 16384;

constexpr uint8_t iwiNoPicmip = 1;  // the texture quality setting may not drop mips
constexpr uint8_t iwiNoMips = 2;
constexpr uint8_t iwiCube = 4;
constexpr uint8_t iwiVolume = 8;

// The five plain formats have wavelet-coded twins, this much higher.
constexpr uint8_t iwiWaveletStep = 5;

struct IwiFormat {
    uint8_t number;
    assets::PixelFormat format;
};

constexpr std::array<IwiFormat, 8> iwiFormats{{
    {1, assets::PixelFormat::Bgra8},
    {2, assets::PixelFormat::Bgr8},
    {3, assets::PixelFormat::LuminanceAlpha8},
    {4, assets::PixelFormat::Luminance8},
    {5, assets::PixelFormat::Alpha8},
    {11, assets::PixelFormat::Dxt1},
    {12, assets::PixelFormat::Dxt3},
    {13, assets::PixelFormat::Dxt5},
}};

IwiHeader readIwiHeader(base::ByteSpan file, std::string_view source) {
    if (!base::asText(file).starts_with(iwiMagic)) base::fail("{}: not an .iwi image", source);
    base::ByteReader reader{file, std::string{source}};
    reader.take(iwiMagic.size());
    const auto version = reader.read<uint8_t>();
    IwiHeader header;
    if (version == modernWarfare2Iwi || version == iw4xIwi) {
        const auto flags = reader.read<uint32_t>();
        constexpr std::array<uint8_t, 4> shapes{0, iwiCube, iwiVolume, 0};
        header.flags = (flags & iwiNoMips) | shapes[flags >> 16 & 3];
        header.format = reader.take(2)[0];
    } else if (version == cod4Iwi || version == blackOpsIwi) {
        header.format = reader.read<uint8_t>();
        header.flags = reader.read<uint8_t>();
    } else {
        base::fail("{}: image version {} is none of 6, 8, 9 and 13", source, version);
    }
    header.sides = reader.read<decltype(header.sides)>();
    if (version == blackOpsIwi) reader.read<float>();  // gamma
    header.fileSize = reader.read<uint32_t>();
    reader.take(sizeof(uint32_t) * (version == blackOpsIwi ? 7 : 3));  // the sizes without the largest mips
    header.size = reader.position();
    return header;
}

bool isIwiWavelet(uint8_t number) {
    return number > iwiWaveletStep && number <= 2 * iwiWaveletStep;
}

assets::PixelFormat iwiPixelFormat(uint8_t number, std::string_view source) {
    for (const IwiFormat& known : iwiFormats) {
        if (known.number == (isIwiWavelet(number) ? number - iwiWaveletStep : number)) return known.format;
    }
    base::fail("{}: unknown pixel format {}", source, number);
}

size_t iwiChainSize(const assets::Pixels& pixels, uint32_t firstMip, uint32_t mipCount) {
    size_t size = 0;
    for (uint32_t mip = firstMip; mip < mipCount; ++mip) size += pixels.faceSize(mip) * pixels.faceCount;
    return size;
}

uint32_t fullIwiMips(const IwiHeader& header, uint32_t longSide) {
    return (header.flags & iwiNoMips) != 0 ? 1U : static_cast<uint32_t>(std::bit_width(longSide - 1)) + 1;
}

uint32_t storedIwiMips(const IwiHeader& header, const assets::Pixels& shape, size_t fileSize,
                       std::string_view source) {
    const uint32_t all = fullIwiMips(header, std::max(shape.width, shape.height));
    const size_t needed = header.size + iwiChainSize(shape, 0, all);
    if (needed <= fileSize) return all;

    // Some converters leave out the smallest mips. The size in the header tells that from a cut file.
    for (uint32_t fewer = all - 1; fewer > 0 && header.fileSize == fileSize; --fewer) {
        if (header.size + iwiChainSize(shape, 0, fewer) == fileSize) return fewer;
    }
    base::fail("{}: cut short: this {}x{} image needs {} bytes and has {}", source, shape.width, shape.height,
               needed, fileSize);
}

// One converter rounds the sides down to whole blocks when it works out the size, and so drops the last
// blocks.
bool lacksLastIwiBlocks(const IwiHeader& header, const assets::Pixels& shape, size_t fileSize) {
    if (!isCompressed(shape.format) || (header.flags & iwiNoMips) == 0 || shape.faceCount != 1) return false;
    const assets::Pixels rounded{
        .format = shape.format, .width = shape.width / 4 * 4, .height = shape.height / 4 * 4};
    return header.fileSize == fileSize && fileSize == header.size + rounded.faceSize(0) &&
           rounded.faceSize(0) < shape.faceSize(0);
}

// Nothing draws a volume as one, so it becomes a flat image: its largest mip, slice below slice.
assets::Pixels stackIwiSlices(const base::Bytes& file, const IwiHeader& header, assets::Pixels pixels,
                              std::string_view source) {
    const uint32_t depth = header.sides[2];
    const uint32_t sliceHeight = isCompressed(pixels.format) ? (pixels.height + 3) / 4 * 4 : pixels.height;
    if (depth == 0 || sliceHeight * depth > maxIwiSide || pixels.faceCount != 1 ||
        isIwiWavelet(header.format)) {
        base::fail("{}: cannot read this volume of {}x{}x{}", source, pixels.width, pixels.height, depth);
    }
    size_t start = header.size;
    for (uint32_t mip = fullIwiMips(header, std::max({pixels.width, pixels.height, depth})) - 1; mip > 0;
         --mip) {
        start += pixels.faceSize(mip) * std::max(depth >> mip, 1U);
    }
    pixels.height = sliceHeight * depth;
    if (start + pixels.faceSize(0) > file.size()) base::fail("{}: cut short", source);
    pixels.surfaces = {file.slice(start, pixels.faceSize(0))};
    return pixels;
}

}  // namespace

assets::Pixels readIwi(const base::Bytes& file, std::string_view sourceName) {
    const IwiHeader header = readIwiHeader(file.bytes(), sourceName);
    assets::Pixels pixels{.format = iwiPixelFormat(header.format, sourceName),
                          .width = header.sides[0],
                          .height = header.sides[1],
                          .faceCount = (header.flags & iwiCube) != 0 ? 6U : 1U};
    const uint32_t longSide = std::max(pixels.width, pixels.height);
    if (pixels.width == 0 || pixels.height == 0 || longSide > maxIwiSide)
        base::fail("{}: size {}x{}, but a side must be 1 to {}", sourceName, pixels.width, pixels.height,
                   maxIwiSide);
    if (pixels.faceCount == 6 && pixels.width != pixels.height)
        base::fail("{}: a cube's faces must be square, not {}x{}", sourceName, pixels.width, pixels.height);

    if ((header.flags & iwiVolume) != 0) return stackIwiSlices(file, header, pixels, sourceName);
    if (isIwiWavelet(header.format)) {
        decodeWavelets(file.bytes().subspan(header.size), fullIwiMips(header, longSide), pixels, sourceName);
        return pixels;
    }

    if (lacksLastIwiBlocks(header, pixels, file.size())) {
        std::vector<uint8_t> blocks(file.bytes().data() + header.size, file.bytes().data() + file.size());
        blocks.resize(pixels.faceSize(0));
        pixels.surfaces = {base::Bytes{std::move(blocks)}};
        return pixels;
    }

    // Where the long side is no power of two, the file repeats the 1x1 mip. A GPU takes it only once.
    const uint32_t stored = storedIwiMips(header, pixels, file.size(), sourceName);
    const uint32_t kept = std::min(stored, static_cast<uint32_t>(std::bit_width(longSide)));
    for (uint32_t mip = 0; mip < kept; ++mip) {
        const size_t start = header.size + iwiChainSize(pixels, mip + 1, stored);
        const size_t size = pixels.faceSize(mip);
        for (uint32_t face = 0; face < pixels.faceCount; ++face)
            pixels.surfaces.push_back(file.slice(start + face * size, size));
    }
    return pixels;
}

std::vector<uint8_t> writeIwi(const assets::Pixels& pixels) {
    const uint32_t mipCount = pixels.mipCount();
    OIW_ASSERT(mipCount > 0 && std::max(pixels.width, pixels.height) <= maxIwiSide);

    std::vector<uint8_t> file{iwiMagic.begin(), iwiMagic.end()};
    file.reserve(cod4IwiHeaderSize + iwiChainSize(pixels, 0, mipCount));
    file.push_back(cod4Iwi);
    for (const IwiFormat& known : iwiFormats) {
        if (known.format == pixels.format) file.push_back(known.number);
    }
    file.push_back((mipCount == 1 ? iwiNoPicmip | iwiNoMips : 0) | (pixels.faceCount == 6 ? iwiCube : 0));
    for (const uint32_t side : {pixels.width, pixels.height, 1U})
        base::appendValue(file, static_cast<uint16_t>(side));
    for (uint32_t dropped = 0; dropped < 4; ++dropped) {
        const size_t size = iwiChainSize(pixels, std::min(dropped, mipCount - 1), mipCount);
        base::appendValue(file, static_cast<uint32_t>(cod4IwiHeaderSize + size));
    }
    for (uint32_t mip = mipCount; mip-- > 0;) {
        for (uint32_t face = 0; face < pixels.faceCount; ++face) {
            const base::Bytes& surface = pixels.surfaces[mip * pixels.faceCount + face];
            OIW_ASSERT(surface.size() == pixels.faceSize(mip));
            base::appendBytes(file, surface.bytes());
        }
    }
    return file;
}

}  // namespace oiw::formats

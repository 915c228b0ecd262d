// After the header come the mips, smallest first, each with its one or six faces.
#include "formats/iwi.h"

#include <algorithm>
#include <array>
#include <bit>

#include "base/byte_reader.h"

namespace oiw::formats {
namespace {

struct IwiHeader {
    std::array<char, 3> magic;
    uint8_t version;
    uint8_t format;
    uint8_t flags;
    uint16_t width;
    uint16_t height;
    uint16_t depth;
    std::array<uint32_t, 4> fileSizes;  // without the 0, 1, 2 and 3 largest mips
};
static_assert(sizeof(IwiHeader) == 28);

constexpr std::array<char, 3> iwiMagic{'I', 'W', 'i'};
constexpr uint8_t iwiVersion = 6;
constexpr uint32_t maxIwiSide = 16384;

constexpr uint8_t iwiNoPicmip = 1;  // the texture quality setting may not drop mips
constexpr uint8_t iwiNoMips = 2;
constexpr uint8_t iwiCube = 4;
constexpr uint8_t iwiVolume = 8;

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

assets::PixelFormat iwiPixelFormat(uint8_t number, std::string_view source) {
    for (const IwiFormat& known : iwiFormats) {
        if (known.number == number) return known.format;
    }
    if (number >= 6 && number <= 10) base::fail("{}: wavelet-coded images are not supported", source);
    base::fail("{}: unknown pixel format {}", source, number);
}

size_t iwiChainSize(const assets::Pixels& pixels, uint32_t firstMip, uint32_t mipCount) {
    size_t size = 0;
    for (uint32_t mip = firstMip; mip < mipCount; ++mip) size += pixels.faceSize(mip) * pixels.faceCount;
    return size;
}

uint32_t storedIwiMips(const IwiHeader& header, const assets::Pixels& shape, size_t fileSize,
                       std::string_view source) {
    const uint32_t longSide = std::max(shape.width, shape.height);
    const uint32_t all =
        (header.flags & iwiNoMips) != 0 ? 1U : static_cast<uint32_t>(std::bit_width(longSide - 1)) + 1;
    const size_t needed = sizeof(IwiHeader) + iwiChainSize(shape, 0, all);
    if (needed <= fileSize) return all;

    // Some converters leave out the smallest mips. The size in the header tells that from a cut file.
    for (uint32_t fewer = all - 1; fewer > 0 && header.fileSizes[0] == fileSize; --fewer) {
        if (sizeof(IwiHeader) + iwiChainSize(shape, 0, fewer) == fileSize) return fewer;
    }
    base::fail("{}: cut short: this {}x{} image needs {} bytes and has {}", source, shape.width, shape.height,
               needed, fileSize);
}

}  // namespace

assets::Pixels readIwi(const base::Bytes& file, std::string_view sourceName) {
    if (!base::asText(file.bytes()).starts_with("IWi")) base::fail("{}: not an .iwi image", sourceName);
    const auto header = base::ByteReader{file.bytes(), std::string{sourceName}}.read<IwiHeader>();
    if (header.version != iwiVersion)
        base::fail("{}: image version {} is of another game; CoD4's is {}", sourceName, header.version,
                   iwiVersion);
    if ((header.flags & iwiVolume) != 0) base::fail("{}: volume images are not supported", sourceName);

    assets::Pixels pixels{.format = iwiPixelFormat(header.format, sourceName),
                          .width = header.width,
                          .height = header.height,
                          .faceCount = (header.flags & iwiCube) != 0 ? 6U : 1U};
    const uint32_t longSide = std::max(pixels.width, pixels.height);
    if (pixels.width == 0 || pixels.height == 0 || longSide > maxIwiSide)
        base::fail("{}: size {}x{}, but a side must be 1 to {}", sourceName, pixels.width, pixels.height,
                   maxIwiSide);
    if (pixels.faceCount == 6 && pixels.width != pixels.height)
        base::fail("{}: a cube's faces must be square, not {}x{}", sourceName, pixels.width, pixels.height);

    // Where the long side is no power of two, the file repeats the 1x1 mip. A GPU takes it only once.
    const uint32_t stored = storedIwiMips(header, pixels, file.size(), sourceName);
    const uint32_t kept = std::min(stored, static_cast<uint32_t>(std::bit_width(longSide)));
    for (uint32_t mip = 0; mip < kept; ++mip) {
        const size_t start = sizeof(IwiHeader) + iwiChainSize(pixels, mip + 1, stored);
        const size_t size = pixels.faceSize(mip);
        for (uint32_t face = 0; face < pixels.faceCount; ++face)
            pixels.surfaces.push_back(file.slice(start + face * size, size));
    }
    return pixels;
}

std::vector<uint8_t> writeIwi(const assets::Pixels& pixels) {
    const uint32_t mipCount = pixels.mipCount();
    OIW_ASSERT(mipCount > 0 && std::max(pixels.width, pixels.height) <= maxIwiSide);

    IwiHeader header{.magic = iwiMagic,
                     .version = iwiVersion,
                     .width = static_cast<uint16_t>(pixels.width),
                     .height = static_cast<uint16_t>(pixels.height),
                     .depth = 1};
    for (const IwiFormat& known : iwiFormats) {
        if (known.format == pixels.format) header.format = known.number;
    }
    if (mipCount == 1) header.flags |= iwiNoPicmip | iwiNoMips;
    if (pixels.faceCount == 6) header.flags |= iwiCube;
    for (uint32_t dropped = 0; dropped < header.fileSizes.size(); ++dropped) {
        const size_t size = iwiChainSize(pixels, std::min(dropped, mipCount - 1), mipCount);
        header.fileSizes[dropped] = static_cast<uint32_t>(sizeof(IwiHeader) + size);
    }

    std::vector<uint8_t> file;
    file.reserve(header.fileSizes[0]);
    base::appendValue(file, header);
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

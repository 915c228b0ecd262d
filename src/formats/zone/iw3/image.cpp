// Images. Inline pixels are stored face by face, each face with its mips, largest first.
#include <algorithm>
#include <bit>

#include "base/byte_reader.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

constexpr uint32_t flatShape = 3;
constexpr uint32_t cubeShape = 5;
constexpr uint32_t noMipsFlag = 2;
constexpr uint32_t cubeFlag = 4;
constexpr uint32_t generatedCategory = 1;
constexpr uint32_t fileCategory = 3;
constexpr uint32_t maxImageSide = 16384;

struct Direct3dFormat {
    uint32_t code;
    assets::PixelFormat format;
};
constexpr std::array<Direct3dFormat, 8> direct3dFormats{{
    {20, assets::PixelFormat::Bgr8},
    {21, assets::PixelFormat::Bgra8},
    {28, assets::PixelFormat::Alpha8},
    {50, assets::PixelFormat::Luminance8},
    {51, assets::PixelFormat::LuminanceAlpha8},
    {0x31545844, assets::PixelFormat::Dxt1},  // the letters "DXT1"
    {0x33545844, assets::PixelFormat::Dxt3},
    {0x35545844, assets::PixelFormat::Dxt5},
}};

// Down to one pixel. Throws for sides that no image can have.
uint32_t fullMipCount(const assets::Pixels& pixels) {
    const uint32_t longer = std::max(pixels.width, pixels.height);
    if (pixels.width == 0 || pixels.height == 0 || longer > maxImageSide ||
        (pixels.faceCount != 1 && (pixels.faceCount != 6 || pixels.width != pixels.height))) {
        base::fail("it cannot have {} faces of {}x{} pixels", pixels.faceCount, pixels.width, pixels.height);
    }
    return static_cast<uint32_t>(std::bit_width(longer));
}

// Nothing for what the engine cannot draw, such as a volume: that image then counts as missing.
std::optional<assets::Pixels> readPixels(const Record& image, const Record& texture) {
    const auto shape = image.get<uint32_t>("shape");
    const base::Bytes data = texture.array("pixels").bulk<uint8_t>();
    const auto* format =
        std::find_if(direct3dFormats.begin(), direct3dFormats.end(),
                     [&](Direct3dFormat each) { return each.code == texture.get<uint32_t>("format"); });
    if (data.empty() || format == direct3dFormats.end() || (shape != flatShape && shape != cubeShape))
        return {};

    const Record& sides = texture.has("width") ? texture : image;  // Later games give them only once.
    assets::Pixels pixels{.format = format->format,
                          .width = sides.get<uint32_t>("width"),
                          .height = sides.get<uint32_t>("height"),
                          .faceCount = shape == cubeShape ? 6U : 1U};
    uint32_t mipCount = fullMipCount(pixels);
    if (const auto levels = texture.get<uint32_t>("levelCount"); levels != 0)
        mipCount = std::min(mipCount, levels);
    if ((texture.get<uint32_t>("flags") & noMipsFlag) != 0) mipCount = 1;

    pixels.surfaces.resize(size_t{mipCount} * pixels.faceCount);
    size_t position = 0;
    for (uint32_t face = 0; face < pixels.faceCount; ++face) {
        for (uint32_t mip = 0; mip < mipCount; ++mip) {
            const size_t size = pixels.faceSize(mip);
            if (size > data.size() - position) base::fail("{} bytes are too few for its pixels", data.size());
            pixels.surfaces[mip * pixels.faceCount + face] = data.slice(position, size);
            position += size;
        }
    }
    return pixels;
}

void writePixels(const assets::Pixels& pixels, const Draft& texture) {
    const uint32_t fullCount = fullMipCount(pixels);
    const uint32_t mipCount = pixels.mipCount();
    if (mipCount == 0 || mipCount > fullCount) base::fail("it cannot have {} mips", mipCount);
    std::vector<uint8_t> data;
    for (uint32_t face = 0; face < pixels.faceCount; ++face) {
        for (uint32_t mip = 0; mip < mipCount; ++mip) {
            const base::Bytes& surface = pixels.surfaces[mip * pixels.faceCount + face];
            if (surface.size() != pixels.faceSize(mip)) base::fail("mip {} has the wrong size", mip);
            base::appendBytes(data, surface.bytes());
        }
    }
    texture.set("levelCount", mipCount == fullCount ? 0 : mipCount);
    texture.set("flags", (mipCount == 1 ? noMipsFlag : 0) | (pixels.faceCount == 6 ? cubeFlag : 0));
    for (const Direct3dFormat each : direct3dFormats) {
        if (each.format == pixels.format) texture.set("format", each.code);
    }
    texture.set("size", data.size());
    texture.setArray("pixels", data);
}

}  // namespace

assets::Image readImage(const Record& record) {
    assets::Image image{.name = record.assetName()};
    for (const Record texture : record.array("texture")) image.pixels = readPixels(record, texture);
    return image;
}

void write(const assets::Image& image, const Draft& draft) {
    const Draft texture = draft.allocate("texture");
    draft.set("shape", image.pixels && image.pixels->faceCount == 6 ? cubeShape : flatShape);
    draft.set("category", image.pixels ? generatedCategory : fileCategory);
    if (!image.pixels) return;
    for (const Draft& header : {draft, texture}) {
        header.set("width", image.pixels->width);
        header.set("height", image.pixels->height);
        header.set("depth", 1);
    }
    writePixels(*image.pixels, texture);
}

}  // namespace oiw::formats::zone::iw3

#include "mapc/picture.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#include <stb_dxt.h>
#include <stb_image.h>
#include <stb_image_resize.h>

namespace oiw::mapc {
namespace {

constexpr int maxPictureSide = 4096;

}  // namespace

base::Bytes compressMip(const Picture& picture, assets::PixelFormat format) {
    std::vector<uint8_t> blocks(assets::surfaceSize(format, picture.width, picture.height));
    uint8_t* out = blocks.data();
    for (size_t top = 0; top < picture.height; top += 4) {
        for (size_t left = 0; left < picture.width; left += 4) {
            std::array<uint8_t, 64> block{};
            for (size_t i = 0; i < 16; ++i) {
                const size_t pixel =
                    (top + i / 4) % picture.height * picture.width + (left + i % 4) % picture.width;
                std::copy_n(&picture.rgba[pixel * 4], 4, &block[i * 4]);
            }
            stb_compress_dxt_block(out, block.data(), format == assets::PixelFormat::Dxt5 ? 1 : 0,
                                   STB_DXT_NORMAL);
            out += assets::surfaceSize(format, 4, 4);
        }
    }
    return base::Bytes{std::move(blocks)};
}

uint8_t toByte(float share) {
    return share > 0 ? static_cast<uint8_t>(std::lround(std::min(share, 1.0F) * 255)) : 0;
}

Vec4 Picture::at(Vec2 uv) const {
    const Vec2 within = glm::fract(uv) * Vec2{width, height};
    const size_t x = std::min(static_cast<uint32_t>(within.x), width - 1);
    const size_t y = std::min(static_cast<uint32_t>(within.y), height - 1);
    const uint8_t* pixel = &rgba[(y * width + x) * 4];
    return Vec4{pixel[0], pixel[1], pixel[2], pixel[3]} / 255.0F;
}

void Picture::set(size_t pixel, Vec4 colour) {
    for (int channel = 0; channel < 4; ++channel) rgba[pixel * 4 + channel] = toByte(colour[channel]);
}

Vec4 Picture::mean() const {
    glm::dvec4 sum{0};
    for (size_t at = 0; at < rgba.size(); at += 4)
        sum += glm::dvec4{rgba[at], rgba[at + 1], rgba[at + 2], 255} * static_cast<double>(rgba[at + 3]);
    return {Vec3{glm::dvec3{sum} / std::max(sum.a, 1.0)}, sum.a / (255.0 * 255.0 * width * height)};
}

Picture resized(Picture picture, uint32_t width, uint32_t height) {
    if (width == picture.width && height == picture.height) return picture;
    Picture result{width, height, std::vector<uint8_t>(size_t{4} * width * height)};
    stbir_resize_uint8(picture.rgba.data(), static_cast<int>(picture.width), static_cast<int>(picture.height),
                       0, result.rgba.data(), static_cast<int>(width), static_cast<int>(height), 0, 4);
    return result;
}

Picture decodePicture(const assets::Pixels& pixels, uint32_t widest, uint32_t face) {
    uint32_t mip = 0;
    while (pixels.mipWidth(mip) > widest && mip + 1 < pixels.mipCount()) ++mip;
    return {pixels.mipWidth(mip), pixels.mipHeight(mip), assets::decodeRgba(pixels, mip, face)};
}

Picture readPicture(base::ByteSpan file, std::string_view sourceName) {
    const auto size = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(file.data(), size, &width, &height, &channels) == 0 || width < 1 || height < 1)
        base::fail("{}: not a PNG or TGA image", sourceName);
    if (width > maxPictureSide || height > maxPictureSide)
        base::fail("{}: has {}x{} pixels, limit {} a side", sourceName, width, height, maxPictureSide);
    const std::unique_ptr<uint8_t, void (*)(void*)> data{
        stbi_load_from_memory(file.data(), size, &width, &height, &channels, 4), stbi_image_free};
    if (!data) base::fail("{}: the image is damaged", sourceName);

    Picture picture{static_cast<uint32_t>(width), static_cast<uint32_t>(height), {}};
    picture.rgba.assign(data.get(), data.get() + size_t{4} * picture.width * picture.height);
    // Many programs save an opaque TGA with a fourth byte of zeros.
    if (picture.mean().a == 0) {
        for (size_t at = 3; at < picture.rgba.size(); at += 4) picture.rgba[at] = 255;
    }
    const auto side = [](int pixels) { return std::bit_ceil(static_cast<uint32_t>(std::max(pixels, 4))); };
    return resized(std::move(picture), side(width), side(height));
}

assets::Pixels compressPicture(Picture picture) {
    assets::Pixels pixels{
        .format = picture.mean().a < 1 ? assets::PixelFormat::Dxt5 : assets::PixelFormat::Dxt1,
        .width = picture.width,
        .height = picture.height};
    const auto mipCount = static_cast<uint32_t>(std::bit_width(std::max(picture.width, picture.height)));
    for (uint32_t mip = 0; mip < mipCount; ++mip) {
        picture = resized(std::move(picture), pixels.mipWidth(mip), pixels.mipHeight(mip));
        pixels.surfaces.push_back(compressMip(picture, pixels.format));
    }
    return pixels;
}

}  // namespace oiw::mapc

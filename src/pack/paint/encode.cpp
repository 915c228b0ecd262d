#include "pack/paint/encode.h"

#include <algorithm>

#include "mapc/picture.h"

namespace oiw::pack {
namespace {

using assets::PixelFormat;

// `channels` lists the planes in the order in which a texel stores them.
std::vector<uint8_t> interleave(const RgbaPlanes& planes, std::initializer_list<size_t> channels) {
    const auto [width, height] = planes[0].size();
    std::vector<uint8_t> bytes(static_cast<size_t>(width) * height * channels.size());
    size_t slot = 0;
    for (const size_t channel : channels) {
        uint8_t* out = bytes.data() + slot++;
        for (int y = 0; y < height; ++y) {
            const float* row = planes[channel].row(y);
            for (int x = 0; x < width; ++x, out += channels.size())
                *out = static_cast<uint8_t>(clampTo(row[x] * 255 + 0.5F, 0, 255));
        }
    }
    return bytes;
}

std::vector<float> sortedTexels(const Plane& plane) {
    std::vector<float> texels;
    for (int y = 0; y < plane.size().height; ++y) {
        for (int x = 0; x < plane.size().width; ++x) texels.push_back(clampTo(plane.row(y)[x], 0, 1));
    }
    std::sort(texels.begin(), texels.end());
    return texels;
}

float shareBelowHalf(const Plane& alpha) {
    const std::vector<float> texels = sortedTexels(alpha);
    const auto below = std::lower_bound(texels.begin(), texels.end(), 0.5F) - texels.begin();
    return static_cast<float>(below) / static_cast<float>(texels.size());
}

// Raises alpha until no more than `share` of the texels fail a test at one half.
Plane withShareBelowHalf(const Plane& alpha, float share) {
    const std::vector<float> texels = sortedTexels(alpha);
    const float threshold = texels[static_cast<size_t>(share * static_cast<float>(texels.size() - 1))];
    const float gain = 0.51F / clampTo(threshold, 0.1F, 0.51F);
    return mapPlanes([gain](float value) { return value * gain; }, alpha);
}

}  // namespace

base::Bytes encodeSurface(const RgbaPlanes& planes, PixelFormat format) {
    if (format == PixelFormat::Bgra8) return base::Bytes{interleave(planes, {2, 1, 0, 3})};
    if (format == PixelFormat::Bgr8) return base::Bytes{interleave(planes, {2, 1, 0})};
    if (format == PixelFormat::LuminanceAlpha8) return base::Bytes{interleave(planes, {1, 3})};
    OIW_ASSERT(format == PixelFormat::Dxt1 || format == PixelFormat::Dxt5);
    const auto [width, height] = planes[0].size();
    return mapc::compressMip(
        {static_cast<uint32_t>(width), static_cast<uint32_t>(height), interleave(planes, {0, 1, 2, 3})},
        format);
}

assets::Pixels encodeWithMips(RgbaPlanes planes, PixelFormat format, bool cutOut) {
    assets::Pixels pixels{.format = format,
                          .width = static_cast<uint32_t>(planes[0].size().width),
                          .height = static_cast<uint32_t>(planes[0].size().height),
                          .surfaces = {encodeSurface(planes, format)}};
    const float clearShare = cutOut ? shareBelowHalf(planes[3]) : 0;
    while (planes[0].size().width > 1 || planes[0].size().height > 1) {
        for (Plane& plane : planes) plane = halve(plane);
        RgbaPlanes stored = planes;
        if (cutOut) stored[3] = withShareBelowHalf(planes[3], clearShare);
        pixels.surfaces.push_back(encodeSurface(stored, format));
    }
    return pixels;
}

RgbaPlanes normalMapOf(const Plane& height) {
    // The game decodes a normal as (4.08 alpha - 2.08, 4.0645 green - 2.0645, 1).
    Plane alpha{height.size()};
    Plane green{height.size()};
    for (int y = 0; y < height.size().height; ++y) {
        for (int x = 0; x < height.size().width; ++x) {
            const float across = (height.wrapped(x - 1, y) - height.wrapped(x + 1, y)) / 2;
            const float down = (height.wrapped(x, y - 1) - height.wrapped(x, y + 1)) / 2;
            alpha.row(y)[x] = (across + 2.08F) / 4.08F;
            green.row(y)[x] = (down + 2.0645F) / 4.0645F;
        }
    }
    // With red and blue at zero, the compressor spends all of its precision on green.
    const Plane zero = Plane::constant(height.size(), 0);
    return {zero, green, zero, alpha};
}

}  // namespace oiw::pack

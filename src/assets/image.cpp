#include "assets/image.h"

namespace oiw::assets {

size_t Pixels::faceSize(uint32_t mip) const {
    return surfaceSize(format, mipWidth(mip), mipHeight(mip));
}

size_t surfaceSize(PixelFormat format, uint32_t width, uint32_t height) {
    const size_t pixels = size_t{width} * height;
    const size_t blocks = size_t{(width + 3) / 4} * ((height + 3) / 4);
    switch (format) {
    case PixelFormat::Bgra8: return pixels * 4;
    case PixelFormat::Bgr8: return pixels * 3;
    case PixelFormat::LuminanceAlpha8: return pixels * 2;
    case PixelFormat::Luminance8:
    case PixelFormat::Alpha8: return pixels;
    case PixelFormat::Dxt1: return blocks * 8;
    case PixelFormat::Dxt3:
    case PixelFormat::Dxt5: break;
    }
    return blocks * 16;
}

}  // namespace oiw::assets

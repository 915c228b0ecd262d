#include "formats/iwi.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        const auto pixels = oiw::formats::readIwi({nullptr, {data, size}}, "fuzz");
        for (uint32_t mip = 0; mip < pixels.mipCount(); ++mip) decodeRgba(pixels, mip, pixels.faceCount - 1);
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

#include "formats/sound/sound.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        oiw::formats::writeWav(oiw::formats::readSoundFile({nullptr, {data, size}}, "fuzz"));
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

#include "base/bulk.h"
#include "formats/sound/channels.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        oiw::formats::readSoundChannels(oiw::base::asText({data, size}), "fuzz");
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

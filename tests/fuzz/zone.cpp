// Takes its input both as a whole fastfile and as the stream inside one. Mutations of compressed data
// rarely survive the checksum, so inflated zones make the better seeds.
#include "formats/zone/zone.h"

#include "formats/zone/container.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const oiw::base::ByteSpan input{data, size};
    try {
        if (oiw::base::asText(input).starts_with("IWff")) {
            oiw::formats::readZone(input, "fuzz.ff");
        } else {
            oiw::formats::readZone(oiw::formats::zone::deflateZone(input), "fuzz.ff");
        }
    } catch (const oiw::base::Error&) {
        return 0;
    }
    return 0;
}

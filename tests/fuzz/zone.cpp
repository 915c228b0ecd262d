// Takes its input both as a whole fastfile and as the stream inside one.
#include "formats/zone/zone.h"

#include <algorithm>

#include "formats/zone/container.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

// Changes to compressed data hardly ever survive its checksum, so most are made to the inflated stream.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
    try {
        if (seed % 8 != 0 && oiw::base::asText({data, size}).starts_with("IWff")) {
            const oiw::formats::zone::InflatedZone zone = oiw::formats::zone::inflateZone({data, size});
            if (zone.bytes.size() <= maxSize)
                size = std::copy(zone.bytes.begin(), zone.bytes.end(), data) - data;
        }
    } catch (const oiw::base::Error&) {
        // It is damaged already, and is changed as it is.
    }
    return LLVMFuzzerMutate(data, size, maxSize);
}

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

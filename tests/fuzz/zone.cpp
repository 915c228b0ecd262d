// Takes its input both as a whole fastfile and as the stream inside one, of any of the four games.
#include <algorithm>
#include <cstring>

#include "formats/zone/any_zone.h"
#include "formats/zone/games.h"
#include "formats/zone/stream.h"

namespace zone = oiw::formats::zone;

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

// Changes to compressed data hardly ever survive its checksum, so most are made to the inflated stream.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
    try {
        if (seed % 8 != 0 && oiw::base::asText({data, size}).starts_with("IWff")) {
            const zone::InflatedZone inflated = zone::inflateZone({data, size}, zone::Accept::AnyGame);
            if (inflated.bytes.size() <= maxSize)
                size = std::copy(inflated.bytes.begin(), inflated.bytes.end(), data) - data;
        }
    } catch (const oiw::base::Error&) {
        // It is damaged already, and is changed as it is.
    }
    return LLVMFuzzerMutate(data, size, maxSize);
}

namespace {

void readFuzzedZone(oiw::base::ByteSpan file) {
    try {
        const oiw::formats::ZoneHooks hooks{.onFault = [](const oiw::formats::ZoneError&) {}};
        if (oiw::formats::readAnyZone(file, "fuzz.ff", hooks).bundle.gfxWorlds.empty())
            oiw::formats::readScenery(file, "fuzz.ff", hooks);
    } catch (const oiw::base::Error&) {
        return;
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const oiw::base::ByteSpan input{data, size};
    uint32_t declaredSize = 0;
    if (size < sizeof declaredSize || oiw::base::asText(input).starts_with("IWff")) {
        readFuzzedZone(input);
        return 0;
    }
    // The games' headers differ in length, so the size that a stream declares tells whose it can be.
    std::memcpy(&declaredSize, data, sizeof declaredSize);
    for (const zone::Game game :
         {zone::Game::Cod4, zone::Game::WorldAtWar, zone::Game::BlackOps, zone::Game::ModernWarfare2}) {
        if (size_t{declaredSize} + streamHeaderSize(layoutOf(game)) == size)
            readFuzzedZone(zone::deflateZone(input, {game}));
    }
    return 0;
}

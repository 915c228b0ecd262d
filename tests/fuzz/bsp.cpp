#include "formats/bsp/bsp.h"

#include "base/log.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        oiw::base::setLogLevel(oiw::base::LogLevel::Warning);
        const auto map = oiw::formats::readBsp({nullptr, {data, size}}, "fuzz");
        for (const auto& entity : map.mapEntities.front().entities)
            sampleLightGrid(map.gfxWorlds.front().lightGrid, entity.origin());
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

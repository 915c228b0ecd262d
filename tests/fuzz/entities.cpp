#include "formats/entities.h"

#include "base/bulk.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        for (const auto& entity : oiw::formats::parseEntities(oiw::base::asText({data, size}), "fuzz")) {
            entity.angles();
            entity.brushModel();
        }
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

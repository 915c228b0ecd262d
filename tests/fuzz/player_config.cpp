#include "base/bulk.h"
#include "base/error.h"
#include "client/config_import.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
    const auto config = oiw::client::readPlayerConfig(oiw::base::asText({data, size}), "fuzz", {});
    for (const auto& bound : config.bindings.table())
        OIW_ASSERT(!oiw::base::parseCommands(bound.second).empty());
    return 0;
} catch (const oiw::base::Error&) {
    return 0;
}

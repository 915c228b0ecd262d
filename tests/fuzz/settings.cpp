#include "base/error.h"
#include "client/settings_file.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
    OIW_ASSERT(oiw::client::parseSettings(oiw::base::asText({data, size}), "fuzz").version >= 1);
    return 0;
} catch (const oiw::base::Error&) {
    return 0;
}

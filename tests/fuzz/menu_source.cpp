#include "formats/menu/menu_source.h"

#include "base/bulk.h"
#include "base/error.h"

// Every file that the input includes is the input again.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const auto read = [&](const std::string&) { return std::string{oiw::base::asText({data, size})}; };
    try {
        for (const auto& menu : oiw::formats::compileMenus("fuzz.menu", read)) OIW_ASSERT(!menu.name.empty());
    } catch (const oiw::base::Error&) {
    }
    return 0;
}

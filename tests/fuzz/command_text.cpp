#include "base/command_text.h"

#include "base/bulk.h"
#include "base/encoding.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    for (const auto& command : oiw::base::parseCommands(oiw::base::toUtf8(oiw::base::asText({data, size}))))
        OIW_ASSERT(!command.words.empty());
    return 0;
}

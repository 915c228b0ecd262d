#include "formats/iwd.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        const oiw::formats::Iwd archive{{nullptr, {data, size}}, "fuzz"};
        for (const std::string& name : archive.names()) archive.read(name);
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

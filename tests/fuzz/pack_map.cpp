// A source in the language of content/maps, in which every material, sky and prop exists.
#include "pack/maps/language.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    namespace pack = oiw::pack;
    const auto always = [](const std::string& /*name*/) { return true; };
    const auto cube = [](const std::string& /*name*/) { return oiw::Bounds{oiw::Vec3{-16}, oiw::Vec3{16}}; };
    try {
        pack::designMap("mp_fuzz", pack::parseSource(oiw::base::asText({data, size}), "input"),
                        {always, always, cube});
    } catch (const oiw::base::Error&) {
        return 0;
    }
    return 0;
}

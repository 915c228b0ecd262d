// A source in the language of content/sounds.
#include <algorithm>

#include "pack/sounds/aliases.h"
#include "pack/sounds/synth.h"
#include "pack/templates.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    namespace pack = oiw::pack;
    try {
        const auto sources =
            pack::expandTemplates(pack::parseSource(oiw::base::asText({data, size}), "input"));
        const auto sound = std::ranges::find(sources, "sound", &pack::Statement::keyword);
        if (sound != sources.end() && pack::SoundForm{*sound}.seconds < 2)
            pack::synthesise(*sound, 1, 500'000);
        oiw::assets::Bundle zone;
        pack::compileAliases(sources, oiw::formats::readSoundChannels("auto\nauto2d", "channels"),
                             std::vector<std::string>{"weap_m4_fire"}, zone);
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

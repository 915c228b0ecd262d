// The files that school bots: a profile, an aiming network, and a demo's study in the cache.
#include "bots/schooling.h"

#include "base/error.h"
#include "learn/study.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const auto attempt = [](const auto& read) {
        try {
            read();
        } catch (const oiw::base::Error&) {
            // Refusing bad input is the right answer.
        }
    };
    const std::string_view text = oiw::base::asText({data, size});
    attempt([&] { writeProfile(oiw::bots::readProfile(text, "fuzz")); });
    attempt([&] {
        const oiw::Vec2 speed = oiw::bots::readAimNetwork(text, "fuzz").handSpeed({.offset = {3, -170}});
        OIW_ASSERT(oiw::isFinite(oiw::Vec3{speed, 0}));
    });
    attempt([&] {
        for (const auto& [name, map] : oiw::learn::readStudy({data, size}, "fuzz").maps) loreOf(map);
    });
    return 0;
}

// Gives its input to the reader of each text format, and as a zlib stream to that of raw files.
#include "anim/player_script.h"
#include "formats/raw_file.h"
#include "formats/text/arena.h"
#include "formats/text/character_script.h"
#include "formats/text/config.h"
#include "formats/text/csv.h"
#include "formats/text/fog.h"
#include "formats/text/info_string.h"
#include "formats/text/map_script.h"
#include "formats/text/rumble.h"
#include "formats/text/weapon_file.h"
#include "install/chosen_folders.h"
#include "install/steam_libraries.h"

namespace {

template <typename Read>
void attempt(Read read) {
    try {
        read();
    } catch (const oiw::base::Error&) {
        // Refusing bad input is the right answer.
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    namespace formats = oiw::formats;
    const std::string_view text = oiw::base::asText({data, size});
    attempt([&] { formats::writeWeaponFile(formats::readWeaponFile(text, "", "fuzz")); });
    attempt([&] { formats::writeWeaponFile(formats::readLaterWeaponFile(text, "a_akimbo", "fuzz")); });
    attempt([&] { formats::writeCsv(formats::readCsv(text, "fuzz")); });
    attempt([&] { formats::readInfoString(text, "", "fuzz"); });
    attempt([&] { oiw::anim::parsePlayerScript(text, "fuzz").choose("idle", {{"weaponclass", "rifle"}}); });
    const formats::LookSources everyScript{[&](const std::string&) { return std::optional{text}; },
                                           [](const std::string& model) { return model.size() % 4 != 0; }};
    for (const char* recipe : {"character/a", "mpbody/a b"})
        attempt([&] { formats::readLook(recipe, size, everyScript); });
    attempt([&] { formats::readArenas(text, "fuzz"); });
    attempt([&] { formats::readVision(text, "fuzz"); });
    attempt([&] { formats::readFog(text); });
    formats::readMapScripts({&text, 1});
    attempt([&] { formats::readShellShock(text, "fuzz"); });
    attempt([&] { formats::readRumble(text, "fuzz"); });
    attempt([&] { formats::readRumbleGraph(text, "fuzz"); });
    attempt([&] { formats::rawFileContent({nullptr, {data, size}}, size, true); });
    attempt([&] { oiw::install::parseSteamLibraries(text, "fuzz"); });
    attempt([&] { oiw::install::parseChosenFolders(text, "fuzz"); });
    return 0;
}

#include "pack/maps/scripts.h"

#include <fmt/core.h>

#include "mapc/scripts.h"

namespace oiw::pack {

std::vector<assets::RawFile> writeMapScripts(const std::string& mapName, const MapMood& mood) {
    const auto& [start, halfway, colour] = mood.fog;
    std::string art = "main()\n{\n";
    if (halfway > 0)
        art += fmt::format("\tsetExpFog({}, {}, {}, {}, {}, 0);\n", start, halfway, colour.r, colour.g,
                           colour.b);
    art += fmt::format("\tvisionSetNaked(\"{}\", 0);\n}}\n", mapName);
    std::string vision;
    for (const auto& [name, value] : mood.vision.fields) vision += fmt::format("{} \"{}\"\n", name, value);
    return {
        mapc::mainScript(mapName, mood.teams, fmt::format("\tmaps\\createart\\{}_art::main();\n", mapName)),
        mapc::textFile(fmt::format("maps/createart/{}_art.gsc", mapName), art),
        mapc::textFile(fmt::format("vision/{}.vision", mapName), vision)};
}

}  // namespace oiw::pack

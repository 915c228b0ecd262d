#include "pack/maps/scripts.h"

#include <fmt/core.h>

namespace oiw::pack {
namespace {

constexpr std::string_view mainScriptForm = R"(main()
{{
	maps\createart\{0}_art::main();
	maps\mp\_load::main();
	maps\mp\_compass::setupMiniMap("compass_map_{0}");

	game["allies"] = "{1}";
	game["axis"] = "{2}";
	game["attackers"] = "allies";
	game["defenders"] = "axis";
	game["allies_soldiertype"] = "{3}";
	game["axis_soldiertype"] = "{3}";
}}
)";

assets::RawFile rawFileOf(std::string name, const std::string& text) {
    return {std::move(name), base::Bytes{std::vector<uint8_t>{text.begin(), text.end()}}};
}

}  // namespace

std::vector<assets::RawFile> writeMapScripts(const std::string& mapName, const MapMood& mood) {
    const bool isDesert = mood.teams == "desert";
    const auto& [start, halfway, colour] = mood.fog;
    std::string art = "main()\n{\n";
    if (halfway > 0)
        art += fmt::format("\tsetExpFog({}, {}, {}, {}, {}, 0);\n", start, halfway, colour.r, colour.g,
                           colour.b);
    art += fmt::format("\tvisionSetNaked(\"{}\", 0);\n}}\n", mapName);
    std::string vision;
    for (const auto& [name, value] : mood.vision.fields) vision += fmt::format("{} \"{}\"\n", name, value);
    return {rawFileOf(fmt::format("maps/mp/{}.gsc", mapName),
                      fmt::format(mainScriptForm, mapName, isDesert ? "marines" : "sas",
                                  isDesert ? "opfor" : "russian", mood.teams)),
            rawFileOf(fmt::format("maps/createart/{}_art.gsc", mapName), art),
            rawFileOf(fmt::format("vision/{}.vision", mapName), vision)};
}

}  // namespace oiw::pack

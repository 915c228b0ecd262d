#include "pack/maps/scripts.h"

#include <set>

#include <fmt/core.h>

#include "mapc/scripts.h"

namespace oiw::pack {
namespace {

std::string mainOf(std::string_view body) {
    return fmt::format("main()\n{{\n{}}}\n", body);
}

std::string artScript(const std::string& mapName, const assets::Fog& fog) {
    const auto& [start, halfway, colour] = fog;
    const std::string line =
        fmt::format("\tsetExpFog({}, {}, {}, {}, {}, 0);\n", start, halfway, colour.r, colour.g, colour.b);
    return mainOf(fmt::format("{}\tvisionSetNaked(\"{}\", 0);\n", halfway > 0 ? line : "", mapName));
}

std::string effectsScript(std::span<const PlacedEffect> effects) {
    std::set<std::string> names;
    for (const PlacedEffect& effect : effects) names.insert(effect.name);
    std::string body;
    for (const std::string& name : names)
        body += fmt::format("\tlevel._effect[\"{0}\"] = loadfx(\"{0}\");\n", name);
    return mainOf(body);
}

// In the words that CoD4's client looks for.
std::string placingScript(std::span<const PlacedEffect> effects) {
    std::string body;
    for (const auto& [name, origin, angles, sound] : effects) {
        body += fmt::format(R"(	ent = maps\mp\_utility::createOneshotEffect( "{0}" );
	ent.v[ "origin" ] = ( {1:.1f}, {2:.1f}, {3:.1f} );
	ent.v[ "angles" ] = ( {4:.1f}, {5:.1f}, 0 );
	ent.v[ "fxid" ] = "{0}";
	ent.v[ "delay" ] = -15;
)",
                            name, origin.x, origin.y, origin.z, angles.pitch, angles.yaw);
        if (!sound.empty()) body += fmt::format("\tent.v[ \"soundalias\" ] = \"{}\";\n", sound);
    }
    return mainOf(body);
}

}  // namespace

std::vector<assets::RawFile> writeMapScripts(const std::string& mapName, const MapMood& mood) {
    std::string calls = fmt::format(R"(	maps\mp\{0}_fx::main();
	maps\createart\{0}_art::main();
	maps\mp\_explosive_barrels::main();
	openiw3\machines::main();
)",
                                    mapName);
    if (!mood.ambience.empty()) calls += fmt::format("\tambientPlay(\"{}\");\n", mood.ambience);
    std::string vision;
    for (const auto& [name, value] : mood.vision.fields) vision += fmt::format("{} \"{}\"\n", name, value);
    return {mapc::mainScript(mapName, mood.teams, calls),
            mapc::textFile(fmt::format("maps/mp/{}_fx.gsc", mapName), effectsScript(mood.effects)),
            mapc::textFile(fmt::format("maps/createfx/{}_fx.gsc", mapName), placingScript(mood.effects)),
            mapc::textFile(fmt::format("maps/createart/{}_art.gsc", mapName), artScript(mapName, mood.fog)),
            mapc::textFile(fmt::format("vision/{}.vision", mapName), vision)};
}

}  // namespace oiw::pack

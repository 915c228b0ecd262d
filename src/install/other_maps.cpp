#include "install/other_maps.h"

#include "base/log.h"
#include "base/text.h"
#include "formats/zone/any_zone.h"
#include "install/borrowing.h"
#include "install/zone_plan.h"

namespace oiw::install {
namespace {

// The HUD asks for a minimap by the map's name, and that comes from the world's.
void renameOtherMap(const OtherName& name, assets::Bundle& map) {
    const std::string minimap = fmt::format("{}:compass_map_{}", namespaceOf(*name.game), name.name);
    for (assets::Material& material : map.materials) {
        if (base::equalsIgnoringCase(material.name, minimap)) material.name = "compass_map_" + name.mapName();
    }
    map.gfxWorlds.back().name = map.clipMaps.back().name = map.mapEntities.back().name =
        fmt::format("maps/mp/{}.d3dbsp", name.mapName());
}

// A faulty asset is left out. One that the map needs is then reported as missing.
assets::Bundle sceneryIn(const base::Path& zone) {
    const auto leaveOut = [](const formats::ZoneError& fault) { base::logDebug("{}", fault.what()); };
    return formats::readScenery(zone, {.onFault = leaveOut}).bundle;
}

}  // namespace

assets::Bundle readOtherMap(const OtherGames& games, const OtherName& map, base::Jobs& jobs) {
    const OtherInstall* install = nullptr;
    try {
        install = &games.install(*map.game);
    } catch (const base::Error& error) {
        base::fail("{}: {}", map.mapName(), error.what());
    }
    const std::optional<base::Path> file = install->findZone(map.name);
    if (!file) base::fail("{}: no such map in {}", map.mapName(), install->root.string());

    std::array<assets::Bundle, sharedZones.size()> lenders;
    std::array<std::string, sharedZones.size()> failures;
    assets::Bundle bundle;
    const std::string advice =
        fmt::format("`openiw3-tool doctor --game {}` says what is wrong with the install", map.game->id);
    jobs.forEach(lenders.size() + 1, [&](size_t job) {
        try {
            if (job == 0) {
                bundle = sceneryIn(*file);
                checkMap(bundle, *file);
            } else if (const auto zone = install->findZone(sharedZones[job - 1])) {
                lenders[job - 1] = sceneryIn(*zone);
            }
        } catch (const base::Error& error) {
            if (job == 0) base::fail("{}. {}", error.what(), advice);
            failures[job - 1] = error.what();
        }
    });
    if (const std::string& failure = failures.front().empty() ? failures.back() : failures.front();
        !failure.empty())
        base::logWarning("{}; going on with stand-ins. {}", failure, advice);
    borrowParts(lenders, bundle);
    moveIntoNamespace(namespaceOf(*map.game), bundle);
    renameOtherMap(map, bundle);
    return bundle;
}

}  // namespace oiw::install

#include "install/other_maps.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/log.h"
#include "base/text.h"
#include "formats/iwi.h"
#include "formats/zone/any_zone.h"
#include "install/borrowing.h"
#include "install/disk.h"
#include "install/other_atmosphere.h"
#include "install/other_cast.h"
#include "install/other_guns.h"
#include "install/other_sounds.h"
#include "install/sky_box.h"
#include "install/zone_plan.h"

namespace oiw::install {
namespace {

constexpr uint32_t skyBoxSide = 512;

// A faulty asset is left out. One that the map needs is then reported as missing.
assets::Bundle sceneryIn(const base::Path& zone) {
    const auto leaveOut = [](const formats::ZoneError& fault) { base::logDebug("{}", fault.what()); };
    return formats::readScenery(zone, {.onFault = leaveOut}).bundle;
}

// The map's own zone first.
std::vector<assets::Bundle> readZonesOfMap(const OtherInstall& install, const OtherName& map,
                                           base::Jobs& jobs) {
    const std::optional<base::Path> own = install.findZone(map.name);
    if (!own) base::fail("{}: no such map in {}", map.mapName(), install.root.string());
    std::vector<base::Path> files{*own};
    std::ranges::copy(findTwinsOfMap(install, map.name), std::back_inserter(files));
    std::ranges::copy(findArmoury(install), std::back_inserter(files));

    std::vector<assets::Bundle> zones(files.size());
    std::vector<std::string> failures(files.size());
    const std::string advice =
        fmt::format("`openiw3-tool doctor --game {}` says what is wrong with the install", map.game->id);
    jobs.forEach(files.size(), [&](size_t index) {
        try {
            zones[index] = sceneryIn(files[index]);
            if (index == 0) checkMap(zones[index], *own);
        } catch (const base::Error& error) {
            if (index == 0) base::fail("{}. {}", error.what(), advice);
            failures[index] = error.what();
        }
    });
    std::erase(failures, "");
    if (!failures.empty()) base::logWarning("{}; going on with stand-ins. {}", failures.front(), advice);
    return zones;
}

// Of its zone's effects and sounds, the map is to keep only those that it plays.
assets::Bundle takeScenery(assets::Bundle& zone) {
    assets::Bundle rest{.rawFiles = std::exchange(zone.rawFiles, {}),
                        .sounds = std::exchange(zone.sounds, {}),
                        .soundCurves = std::exchange(zone.soundCurves, {}),
                        .loadedSounds = std::exchange(zone.loadedSounds, {}),
                        .effects = std::exchange(zone.effects, {})};
    return std::exchange(zone, std::move(rest));
}

void adoptSkyBox(const FileSystem& files, assets::Bundle& map, base::Jobs& jobs) {
    const std::vector<assets::Entity>& entities = map.mapEntities.back().entities;
    const std::string_view name = entities.empty() ? "" : entities.front().text("skyboxmodel");
    const auto model = std::ranges::find_if(
        map.models, [&](const assets::Model& each) { return base::equalsIgnoringCase(each.name, name); });
    if (model == map.models.end()) return;
    const auto pixels = [&](const std::string& image) -> std::optional<assets::Pixels> {
        const auto stored = std::ranges::find(map.images, image, &assets::Image::name);
        if (stored != map.images.end() && stored->pixels) return stored->pixels;
        const auto path = VirtualPath::parse(fmt::format("images/{}.iwi", image));
        const auto file = path ? files.read(*path) : std::nullopt;
        return file ? std::optional{formats::readIwi(file->bytes, file->sourceName)} : std::nullopt;
    };
    try {
        std::string& sky = map.gfxWorlds.back().skyImage;
        auto cube = paintSkyBox({*model, map.materials, pixels, sky}, skyBoxSide, jobs);
        if (!cube) return;
        sky = "*sky_" + model->name;
        map.images.push_back({sky, std::move(cube)});
    } catch (const base::Error& error) {
        base::logWarning("{}; going on with a plain sky", error.what());
    }
}

assets::Bundle readTeamsIn(const Game& game, std::span<const assets::Bundle> zones) {
    std::vector<const assets::Bundle*> places;
    for (const assets::Bundle& zone : zones) places.push_back(&zone);
    return readFactions(game, places);
}

void addTeams(assets::Bundle teams, assets::Bundle& map) {
    std::ranges::move(teams.models, std::back_inserter(map.models));
    std::ranges::move(teams.materials, std::back_inserter(map.materials));
    std::ranges::move(teams.images, std::back_inserter(map.images));
    std::ranges::move(teams.stringTables, std::back_inserter(map.stringTables));
}

}  // namespace

std::vector<base::Path> findTwinsOfMap(const OtherInstall& install, std::string_view map) {
    std::vector<base::Path> zones;
    for (const base::Path& folder : install.zoneFolders) {
        for (const base::Path& file : listFolder(folder)) {
            if (base::toLower(file.filename().string()).ends_with(fmt::format("_{}.ff", map)))
                zones.push_back(file);
        }
    }
    return zones;
}

assets::Bundle readOtherMap(const OtherGames& games, const OtherName& map, base::Jobs& jobs) {
    const OtherInstall* install = nullptr;
    try {
        install = &games.install(*map.game);
    } catch (const base::Error& error) {
        base::fail("{}: {}", map.mapName(), error.what());
    }
    std::vector<assets::Bundle> zones = readZonesOfMap(*install, map, jobs);
    assets::Bundle teams = readTeamsIn(*map.game, zones);
    const Atmosphere atmosphere{map, zones, zones.front().mapEntities.back()};

    assets::Bundle bundle = takeScenery(zones.front());
    atmosphere.borrow(zones, bundle);
    unpackSounds(bundle);
    adoptSkyBox(games.files(*map.game), bundle, jobs);
    moveIntoNamespace(namespaceOf(*map.game), bundle);
    atmosphere.addTo(bundle);
    addTeams(std::move(teams), bundle);
    // The map's name comes from the world's.
    bundle.gfxWorlds.back().name = bundle.clipMaps.back().name = bundle.mapEntities.back().name =
        fmt::format("maps/mp/{}.d3dbsp", map.mapName());
    return bundle;
}

}  // namespace oiw::install

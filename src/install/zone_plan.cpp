#include "install/zone_plan.h"

#include <algorithm>

#include "base/log.h"
#include "formats/bsp/bsp.h"
#include "formats/zone/zone.h"
#include "install/disk.h"

namespace oiw::install {
namespace {

void planIfPresent(ZonePlan& plan, const std::optional<base::Path>& file, PlannedZone::Role role,
                   assets::LayerRank rank) {
    if (file) plan.push_back({.file = *file, .role = role, .rank = rank});
}

// As with a missing asset, the game can go on without a faulty one.
assets::Bundle readBundleOf(const base::Path& file) {
    if (hasExtension(file, ".d3dbsp")) return formats::readBsp(file);
    constexpr int mostFaults = 50;
    int faults = 0;
    const auto leaveOut = [&](const formats::ZoneError& fault) {
        if (++faults > mostFaults)
            base::fail("{}: more than {} of its assets are faulty", file.string(), mostFaults);
        base::logWarning("{}; going on without it", fault.what());
    };
    return formats::readZone(file, {.onFault = leaveOut}).bundle;
}

}  // namespace

void planBootZones(ZonePlan& plan, const GameFolder& game) {
    for (const auto [name, rank] : bootZones)
        planIfPresent(plan, game.findZone(name), PlannedZone::Role::Boot, {game.family, rank});
}

void planMenus(ZonePlan& plan, const GameFolder& game) {
    planIfPresent(plan, game.findZone(menuZone.name), PlannedZone::Role::Menus, {game.family, menuZone.rank});
}

void planMod(ZonePlan& plan, const base::Path& folder) {
    planIfPresent(plan, findIgnoringCase(folder / "mod.ff"), PlannedZone::Role::Mod,
                  {assets::Family::Game, modZone.rank});
}

void planMap(ZonePlan& plan, const MapFile& map) {
    const base::Path loadScreen = base::Path{map.path}.replace_extension() += "_load.ff";
    planIfPresent(plan, findIgnoringCase(loadScreen), PlannedZone::Role::LoadScreen,
                  {map.family, loadScreenRank});
    planIfPresent(plan, map.path, PlannedZone::Role::Map, {map.family, mapRank});
}

void checkMap(const assets::Bundle& map, const base::Path& file) {
    if (map.gfxWorlds.empty() || map.clipMaps.empty() || map.mapEntities.empty())
        base::fail("{}: not a map: this zone holds no world", file.string());
    try {
        validate(map.mapEntities.back(),
                 std::min(map.gfxWorlds.back().brushModels.size(), map.clipMaps.back().models.size()));
    } catch (const base::Error& error) {
        base::fail("{}: {}", file.string(), error.what());
    }
}

void readZones(ZonePlan& plan, base::Jobs& jobs) {
    // The largest start first, so that no core is left to finish one of them alone.
    std::vector<std::pair<uintmax_t, size_t>> bySize;
    for (size_t index = 0; index < plan.size(); ++index) {
        std::error_code ignored;
        bySize.emplace_back(std::filesystem::file_size(plan[index].file, ignored), index);
    }
    std::sort(bySize.rbegin(), bySize.rend());
    jobs.forEach(plan.size(), [&](size_t job) {
        PlannedZone& zone = plan[bySize[job].second];
        try {
            zone.bundle = readBundleOf(zone.file);
            if (zone.role == PlannedZone::Role::Map) checkMap(zone.bundle, zone.file);
        } catch (const base::Error& error) {
            zone.failure = error.what();
        }
    });
}

}  // namespace oiw::install

// Which zones are loaded, in what order and with which ranks, and reading them side by side.
#pragma once

#include <array>
#include <span>
#include <string>

#include "assets/bundle.h"
#include "base/jobs.h"
#include "install/map_search.h"

namespace oiw::install {

struct RankedZone {
    std::string_view name;
    int rank;
};

// The original's names and ranks. The zones of a game's folder that always stay loaded:
inline constexpr std::array<RankedZone, 4> bootZones{{
    {"code_post_gfx_mp", 2},
    {"localized_code_post_gfx_mp", 0},
    {"common_mp", 4},
    {"localized_common_mp", 1},
}};
inline constexpr RankedZone menuZone{"ui_mp", 8};  // a map takes its place
inline constexpr RankedZone modZone{"mod", 16};
inline constexpr int guestRank = -1;
inline constexpr int mapRank = 8;
inline constexpr int loadScreenRank = 32;
inline constexpr int weaponFileRank = 64;

struct PlannedZone {
    enum class Role : uint8_t { Boot, Menus, Mod, Map, LoadScreen };

    base::Path file;
    Role role = Role::Boot;
    assets::LayerRank rank;

    // Reading fills one of these.
    assets::Bundle bundle;
    std::string failure;
};

using ZonePlan = std::vector<PlannedZone>;

// Each adds those of its zones that exist.
void planBootZones(ZonePlan& plan, const GameFolder& game);
void planMenus(ZonePlan& plan, const GameFolder& game);
void planMod(ZonePlan& plan, const base::Path& folder);
void planMap(ZonePlan& plan, const MapFile& map);

// Throws unless the bundle ends with a world, a clip map and entities that agree with each other.
void checkMap(const assets::Bundle& map, const base::Path& file);

// A zone that fails does not stop the others. A map has been through checkMap.
void readZones(ZonePlan& plan, base::Jobs& jobs);

}  // namespace oiw::install

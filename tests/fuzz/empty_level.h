#pragma once

#include "assets/library.h"
#include "sim/level.h"

inline const oiw::sim::Level& emptyLevel() {
    static const oiw::sim::Level level = [] {
        oiw::assets::ClipMap map;
        map.models.emplace_back();
        oiw::sim::Level made = oiw::sim::makeLevel(map, {}, oiw::assets::Library{}, {oiw::assets::Weapon{}});
        made.spawns.emplace_back();
        return made;
    }();
    return level;
}

// Two players on a bare floor, with the base pack's weapons, for tests that read what would be drawn.
#pragma once

#include <algorithm>

#include "pack/built_pack.h"
#include "render/renderer.h"
#include "sim/kit.h"
#include "sim/level.h"
#include "sim/snapshot.h"
#include "support/test_maps.h"

namespace oiw::test {

// The floor ends 2,000 from its middle. The minimap's corners are 4,000 from it.
struct Yard {
    static constexpr sim::Slot self = 0;
    static constexpr sim::Slot enemy = 1;

    static const assets::MapEntities& entities() {
        static const assets::MapEntities map{
            .entities = {{{{"classname", "worldspawn"}}},
                         {{{"classname", "mp_tdm_spawn"}, {"origin", "0 0 8"}}},
                         {{{"targetname", "minimap_corner"}, {"origin", "4000 4000 0"}}},
                         {{{"targetname", "minimap_corner"}, {"origin", "-4000 -4000 0"}}}}};
        return map;
    }
    static const sim::Level& level() {
        static const assets::ClipMap floor = MapBuilder{}.floor(2000).build();
        static const sim::Level made =
            sim::makeLevel(floor, entities(), builtPack(), sim::findWeapons(builtPack()));
        return made;
    }
    static sim::WeaponId weapon(std::string_view name) { return sim::findWeapon(level().weapons, name); }

    Yard() {
        shown.players.resize(2);
        shown.players[self].alive = shown.players[enemy].alive = true;
        shown.players[enemy].slot = enemy;
        shown.players[enemy].team = sim::Team::Axis;
        shown.players[enemy].origin = {0, 600, 0};
        shown.own.push_back({.slot = self, .health = sim::maxHealth});
        state().alive = true;
        sim::outfit(state(), {}, level());
    }

    sim::PlayerState& state() { return shown.own[0].state; }

    render::MaterialHandle material(std::string_view name) {
        if (std::ranges::count(materials, name) == 0) materials.emplace_back(name);
        return static_cast<render::MaterialHandle>(std::ranges::find(materials, name) - materials.begin());
    }
    render::MaterialSource source() {
        return [this](std::string_view name) { return material(name); };
    }

    template <typename Quad>
    std::vector<Quad> only(std::string_view name, std::vector<Quad> quads) {
        std::erase_if(
            quads, [&](const Quad& quad) { return quad.material != material(name) || quad.colour.w <= 0; });
        return quads;
    }

    sim::Snapshot shown;
    render::View view{.viewport = {0, 0, 1280, 720}, .camera = {.origin = {0, 0, 60}}};
    std::vector<std::string> materials{"white"};
};

template <typename Point>
Point middleOf(const render::Quad<Point>& quad) {
    return (quad.corners[0] + quad.corners[2]) / 2.0F;
}

}  // namespace oiw::test

// An Arena whose map has entities and a script.
#pragma once

#include <gtest/gtest.h>

#include "arena.h"
#include "assets/text_assets.h"
#include "sim/scripts/scripts.h"

namespace oiw::sim {

// Brush model 1 is a slab whose top is 8 above its origin, 2 a wall that runs along +y from its origin, and 3
// a trigger's box.
inline test::MapBuilder groundWithModels() {
    return openGround()
        .box({1000, -500, 0}, {1020, 500, 200})
        .beginModel()
        .box({-100, -100, 0}, {100, 100, 8})
        .beginModel()
        .box({-2, 0, 0}, {2, 200, 100})
        .beginModel()
        .box({-30, -30, 0}, {30, 30, 80}, {.contents = 0});
}

// "script_model name 0 0 0 KEY VALUE ..."
inline assets::Entity entityOf(std::string_view line) {
    const auto words = base::words(line);
    assets::Entity entity{{{"classname", std::string{words[0]}},
                           {"targetname", std::string{words[1]}},
                           {"origin", fmt::format("{} {} {}", words[2], words[3], words[4])}}};
    for (size_t index = 5; index < words.size(); index += 2)
        entity.fields.emplace_back(words[index], words[index + 1]);
    return entity;
}

// `say(value)` adds a word to what `Scripted::said` gives, and `ent(name)` finds an entity.
inline Level scriptedLevel(const std::string& source, std::initializer_list<std::string_view> lines,
                           Mode mode = Mode::TeamDeathmatch) {
    assets::MapEntities entities;
    for (const std::string_view line : lines) entities.entities.push_back(entityOf(line));
    const auto find = [&](std::string_view path) -> std::optional<script::Source> {
        if (path == "maps/mp/mp_test")
            return script::Source{"mp_test.gsc", source + R"(
                say(value) { setDvar("said", getDvar("said") + value + " "); }
                ent(name) { return getEnt(name, "targetname"); }
                firstSpawn() { level waittill("player_spawned", player); return player; })"};
        const auto* file = test::builtPack().find<assets::RawFile>(fmt::format("{}.gsc", path));
        if (file == nullptr) return std::nullopt;
        return script::Source{file->name, std::string{base::asText(file->content.bytes())}};
    };
    std::vector<assets::Weapon> weapons = packWeapons();
    weapons[0] = test::plainRifle();
    Level level = makeLevel(groundWithModels().build(), entities, test::builtPack(), std::move(weapons), mode,
                            {"mp_test", find});
    level.spawns = {{{-3000, 0, 0.125F}}, {{-3000, 300, 0.125F}}};
    return level;
}

struct Scripted : Arena {
    explicit Scripted(const std::string& source, std::initializer_list<std::string_view> entities = {},
                      Mode mode = Mode::TeamDeathmatch)
        : Arena{scriptedLevel(source, entities, mode)} {
        tick();
    }
    Scripted(const Scripted&) = delete;
    Scripted& operator=(const Scripted&) = delete;
    ~Scripted() {
        for (const script::Fault& fault : faults())
            ADD_FAILURE() << fault.message << " at " << fault.stack.at(0).file << ":"
                          << fault.stack.at(0).line;
    }

    // Since it was last asked.
    std::string said() {
        const std::string words = variableOf(world, "said");
        setVariable(world, "said", "");
        return std::string{base::trim(words)};
    }
    std::vector<script::Fault> faults() { return std::exchange(scriptLogOf(world).faults, {}); }

    // The map's entities are numbered in the order in which they were given.
    const Fixture& fixture(int index) const {
        return world.stage().fixture(static_cast<EntityId>(firstEntity + index), world.staging.nowMs);
    }
    Transform placeOf(int index) const {
        return world.stage().placementOf(fixture(index), world.staging.nowMs);
    }
};

}  // namespace oiw::sim

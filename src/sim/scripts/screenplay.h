// What a map's scripts start from: their program, and the entities as the map places them.
#pragma once

#include "sim/level.h"

namespace oiw::sim {

// What the engine does with an entity.
enum class Role : uint8_t {
    None,    // its number is free
    Marker,  // nothing; it is there for scripts to find
    Model,
    Brush,
    Effect,
    // The triggers.
    Touch,
    Hurt,
    Use,
    UseTouch,
    LookAt,
    Damage,
};

// Of a trigger: one of the map's brush models, or else a cylinder.
struct Volume {
    uint16_t brushModel = 0;
    float radius = 0;
    float height = 0;
    bool isColumn = false;  // without top or bottom
};

struct Part {
    assets::Entity keys;
    Role role = Role::Marker;
    Fixture look;
    Volume volume;
};

// Paths of scripts, as the compiler takes them.
struct ScriptPaths {
    explicit ScriptPaths(std::string_view map);

    // Ours. It does what maps expect of the stock game modes.
    static constexpr std::string_view callbacks = "openiw3/callbacks";
    std::string main;
    std::string effects;
    std::string placedEffects;
};

struct Screenplay {
    Screenplay(const ScriptSetup& setup, Entities entities, const assets::ClipMap& map,
               const assets::Library& assetLibrary);

    // The parts of objectives, by their place among `entities`, are drawn by the rules.
    void leaveToRules(std::span<const std::optional<uint8_t>> sites);

    std::string mapName;
    bool developer = false;
    const assets::Library& library;
    script::Program program;
    std::vector<Part> parts;  // the first is firstEntity
    std::vector<assets::Entity> structs;
    std::vector<EntityId> damageTriggers;
    float northYaw = 0;

private:
    std::vector<size_t> sources_;  // of each part among `entities`
};

// The set before any script has run.
Set placeSet(const Screenplay& screenplay, const assets::ClipMap& map, const assets::Library& library);

// The map's own solids and the set's.
collision::World bakeSet(const Set& set, const assets::ClipMap& map, const assets::Library& library);

// Starts the scripts in a world of their own, and makes what they leave the level's set. Returns whether its
// solids have changed.
bool rehearse(Level& level);

}  // namespace oiw::sim

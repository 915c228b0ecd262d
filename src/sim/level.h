// The unchanging data that a match is played on. A server and its clients each build the same Level
// from the same assets.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/entities.h"
#include "assets/weapon.h"
#include "collision/world.h"
#include "script/program.h"
#include "sim/anatomy.h"
#include "sim/arsenal.h"
#include "sim/layout.h"
#include "sim/mantle.h"
#include "sim/match.h"
#include "sim/set.h"
#include "sim/turrets.h"

namespace oiw::sim {

struct Screenplay;

// A model of an objective. The map's others are fixtures.
struct Prop {
    static constexpr uint8_t bomb = 255;

    std::string model;
    Transform placement;
    // The site that it belongs to, such as a target's crates or a headquarters' radio. Flags and the bomb
    // change and move, so they are no props.
    std::optional<uint8_t> site;
};

struct Level {
    Mode mode = Mode::TeamDeathmatch;
    Set set;
    std::shared_ptr<const Screenplay> screenplay;
    collision::World collision;  // with the set's solids
    std::vector<Prop> props;
    std::vector<Bounds> thickets;    // leaves that only bots need to know of; the host fills this in
    std::vector<SpawnPoint> spawns;  // dropped to the floor
    std::array<std::vector<SpawnPoint>, 2> homeSpawns;  // each side's own, where the mode has such
    Layout layout;
    std::vector<collision::PlacedModel> volumes;  // of sites
    std::vector<Hazard> hazards;
    FlightPaths flightPaths;
    std::optional<Transform> overview;  // the camera between matches
    float voidZ = 0;                    // whoever falls below this dies
    std::vector<Turret> turrets;
    std::vector<assets::Weapon> weapons;  // the first is the default gun
    Arsenal arsenal;
    Anatomy anatomy;
    MantlePaths mantles;
};

// Where a map's scripts come from. Without a name, none runs.
struct ScriptSetup {
    std::string mapName;
    script::SourceFinder find;
    bool developer = false;
};

// The level refers to the library's animations and tables, so the library must outlive it.
Level makeLevel(const assets::ClipMap& clipMap, const assets::MapEntities& entities,
                const assets::Library& library, std::vector<assets::Weapon> weapons,
                Mode mode = Mode::TeamDeathmatch, const ScriptSetup& scripts = {});

}  // namespace oiw::sim

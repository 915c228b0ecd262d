// The unchanging data that a match is played on. A server and its clients each build the same Level
// from the same assets.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assets/entities.h"
#include "assets/weapon.h"
#include "collision/world.h"
#include "sim/anatomy.h"
#include "sim/arsenal.h"
#include "sim/layout.h"
#include "sim/mantle.h"
#include "sim/match.h"
#include "sim/turrets.h"

namespace oiw::sim {

// A model that an entity places.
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
    collision::World collision;
    std::vector<collision::PlacedModel> brushEntities;  // those that are solid and seen in this mode
    std::vector<Prop> props;
    std::vector<SpawnPoint> spawns;                     // dropped to the floor
    std::array<std::vector<SpawnPoint>, 2> homeSpawns;  // each side's own, where the mode has such
    Layout layout;
    Volumes volumes;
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

// The level refers to the library's animations, so the library must outlive it.
Level makeLevel(const assets::ClipMap& clipMap, const assets::MapEntities& entities,
                const assets::Library& library, std::vector<assets::Weapon> weapons,
                Mode mode = Mode::TeamDeathmatch);

}  // namespace oiw::sim

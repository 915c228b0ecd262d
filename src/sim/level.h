// The unchanging data that a match is played on. A server and its clients each build the same Level
// from the same assets.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assets/entities.h"
#include "assets/weapon.h"
#include "collision/world.h"
#include "sim/match.h"

namespace oiw::assets {
class Library;
}

namespace oiw::sim {

struct SpawnPoint {
    Vec3 origin{0};
    float yaw = 0;
};

// A model that an entity places.
struct Prop {
    std::string model;
    Transform placement;
};

struct Level {
    Mode mode = Mode::TeamDeathmatch;
    collision::World collision;
    std::vector<collision::PlacedModel> brushEntities;  // those that are solid and seen in this mode
    std::vector<Prop> props;
    std::vector<SpawnPoint> spawns;                      // dropped to the floor
    std::array<std::vector<SpawnPoint>, 2> startSpawns;  // for each team's first spawn
    std::optional<Transform> overview;                   // the camera between matches
    float voidZ = 0;                                     // whoever falls below this dies
    std::vector<assets::Weapon> weapons;                 // players spawn with the first
};

// Figures of `weapons` that are beyond the simulation's limits are brought within them.
Level makeLevel(const assets::ClipMap& clipMap, const assets::MapEntities& entities,
                std::vector<assets::Weapon> weapons, Mode mode = Mode::TeamDeathmatch);

// The weapons of a match: the default one, and then the library's other handheld guns by name. Throws if
// the library lacks the default one.
std::vector<assets::Weapon> findWeapons(const assets::Library& library);

// Just these, in this order, as a replay needs them. Throws if the library lacks one.
std::vector<assets::Weapon> findWeapons(const assets::Library& library, std::span<const std::string> names);

}  // namespace oiw::sim

// Where a mode's objectives and other special places are, as a map's entities say.
#pragma once

#include <span>
#include <vector>

#include "assets/clip_map.h"
#include "assets/entities.h"
#include "collision/world.h"
#include "sim/match.h"

namespace oiw::sim {

struct Level;

struct SpawnPoint {
    Vec3 origin{0};
    float yaw = 0;
};

inline constexpr size_t maxStartSpawns = 63;

// What a mode needs of a map. It comes from the map's entities or, as input, from the navigation mesh.
struct Layout {
    std::vector<Site> sites;
    std::optional<Vec3> bomb;
    // For each team's first spawn. In Search and Destroy, the attackers' and the defenders'.
    std::array<std::vector<SpawnPoint>, 2> starts;
};

// A minefield, or a trigger that hurts where the map puts it. Scripts may move or delete the latter.
struct Hazard {
    Site zone;
    bool mined = false;
};

inline constexpr size_t noNode = SIZE_MAX;

struct FlightNode {
    Vec3 origin{0};
    float speed = 0;  // 0 keeps the last
    int delayMs = 0;
    size_t next = noNode;
};

// The helicopter's ways. Each list holds the first nodes of chains.
struct FlightPaths {
    std::vector<FlightNode> nodes;
    std::vector<size_t> approaches;
    std::vector<size_t> loops;
    std::vector<size_t> crashes;
    std::vector<size_t> exits;

    bool exist() const { return !approaches.empty() && !loops.empty(); }
};

using Entities = std::span<const assets::Entity* const>;

// Fills in a level's sites, bomb, hazards and volumes. Returns, for each entity, the site that it is a part
// of, if it is.
std::vector<std::optional<uint8_t>> findObjectives(Entities entities, const assets::ClipMap& map,
                                                   Level& level);

FlightPaths findFlightPaths(Entities entities);

// Whether the layout has all the objectives that the mode needs.
bool hasObjectives(const Layout& layout, Mode mode);

// Whether a player's hull touches the site.
bool isInside(const Site& site, Vec3 feet, collision::Hull hull, const Level& level);

Transform placementOf(const assets::Entity& entity);

}  // namespace oiw::sim

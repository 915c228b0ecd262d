#include "sim/level.h"

#include <algorithm>
#include <cmath>

#include "assets/library.h"
#include "base/text.h"
#include "sim/player_state.h"
#include "sim/rules.h"
#include "sim/scripts/screenplay.h"

namespace oiw::sim {
namespace {

// Every mode's objects are in the map. Each names the modes that keep it.
bool existsInMode(const assets::Entity& entity, const Rules& rules) {
    const auto names = base::words(entity.text("script_gameobjectname"));
    const auto keeps = base::words(rules.facts().keeps);
    const bool kept = names.empty() || std::ranges::find_first_of(names, keeps) != names.end();
    const Vec3 reach = glm::abs(entity.origin());
    return kept && std::max({reach.x, reach.y, reach.z}) < maxCoordinate / 2;
}

// Mappers leave spawn points a little above the floor, or a little in it.
std::optional<SpawnPoint> dropToFloor(const assets::Entity& entity, const collision::World& world) {
    constexpr float longestDrop = 256;
    for (const float lift : {1.0F, 16.0F, 40.0F}) {
        const Vec3 start = entity.origin() + Vec3{0, 0, lift};
        const auto down = world.traceHull(start, start - Vec3{0, 0, longestDrop}, hullOf(Stance::Stand),
                                          assets::contents::blocksPlayers);
        if (down.startSolid) continue;
        return SpawnPoint{down.hit() ? down.end : start, wrapDegrees(std::fmod(entity.angles().yaw, 360.0F))};
    }
    return std::nullopt;
}

std::vector<SpawnPoint> findSpawns(std::span<const assets::Entity* const> entities,
                                   std::string_view className, const collision::World& world) {
    std::vector<SpawnPoint> spawns;
    for (const assets::Entity* entity : entities) {
        if (!entity->is(className)) continue;
        if (const auto spawn = dropToFloor(*entity, world)) spawns.push_back(*spawn);
    }
    return spawns;
}

bool isSkyBrush(const assets::ClipMap& map, const assets::Brush& brush) {
    const auto isSky = [&](uint32_t material) {
        return (map.materials[material].surfaceFlags & assets::surface_flags::sky) != 0;
    };
    return (brush.contents & assets::contents::sky) != 0 ||
           std::any_of(brush.boxMaterials.begin(), brush.boxMaterials.end(),
                       [&](const auto& faces) { return std::any_of(faces.begin(), faces.end(), isSky); });
}

// A little below the lowest thing to stand on. The sky box does not count: its floor may be a
// quarter of a minute further down.
float findVoidZ(const assets::ClipMap& map, const Set& set) {
    constexpr float margin = 512;
    float lowest = maxCoordinate / 2;
    for (const uint32_t index : map.models[0].brushes) {
        const assets::Brush& brush = map.brushes[index];
        const bool supports =
            (brush.contents & assets::contents::blocksPlayers) != 0 && !isSkyBrush(map, brush);
        if (supports) lowest = std::min(lowest, brush.bounds.mins.z);
    }
    for (const assets::ClipTriangle& triangle : map.models[0].triangles) {
        for (const uint32_t vertex : triangle.vertices) lowest = std::min(lowest, map.vertices[vertex].z);
    }
    for (const Fixture& fixture : set.fixtures) {
        const collision::World* shape = fixture.brushModel != 0 ? set.solidShapeOf(fixture) : nullptr;
        if (shape != nullptr) lowest = std::min(lowest, fixture.origin.from.z + shape->extent().mins.z);
    }
    return std::max(lowest, -maxCoordinate / 2) - margin;
}

void findAllSpawns(Level& level, Entities entities) {
    const ModeFacts& facts = rulesOf(level.mode).facts();
    const auto find = [&](std::string_view className) {
        return className.empty() ? std::vector<SpawnPoint>{}
                                 : findSpawns(entities, className, level.collision);
    };
    // A map that was made for another mode still knows where people can stand.
    for (const std::string_view className :
         {facts.spawnClass, {"mp_tdm_spawn"}, {"mp_dm_spawn"}, {"info_player_start"}}) {
        if (level.spawns.empty()) level.spawns = find(className);
    }
    auto& starts = level.layout.starts;
    starts = {find(facts.startClasses[0]), find(facts.startClasses[1])};
    const auto& plain = teamDeathmatch().facts().startClasses;
    if (starts[0].empty() || starts[1].empty()) starts = {find(plain[0]), find(plain[1])};
    for (size_t side = 0; side < 2; ++side) {
        starts[side].resize(std::min(starts[side].size(), maxStartSpawns));
        level.homeSpawns[side] = find(facts.homeClasses[side]);
    }
}

void placeEntities(Level& level, Entities entities, std::span<const std::optional<uint8_t>> sites,
                   const assets::Library& library) {
    for (size_t index = 0; index < entities.size(); ++index) {
        const assets::Entity& entity = *entities[index];
        if (entity.is("mp_global_intermission")) level.overview = placementOf(entity);
        if ((entity.is("misc_turret") || entity.is("misc_mg42")) && level.turrets.size() < maxTurrets) {
            if (auto turret = makeTurret(entity, placementOf(entity), library, level.weapons))
                level.turrets.push_back(std::move(*turret));
        }
        const bool changes = sites[index] == Prop::bomb || level.mode == Mode::Domination;
        if (sites[index] && entity.is("script_model") && !entity.text("model").empty() && !changes)
            level.props.push_back({std::string{entity.text("model")}, placementOf(entity), sites[index]});
    }
    if (hasObjectives(level.layout, level.mode)) return;
    // What is left of an incomplete set would mislead.
    level.props.clear();
    level.layout.sites.clear();
    level.layout.bomb.reset();
}

}  // namespace

Level makeLevel(const assets::ClipMap& clipMap, const assets::MapEntities& entities,
                const assets::Library& library, std::vector<assets::Weapon> weapons, Mode mode,
                const ScriptSetup& scripts) {
    OIW_ASSERT(!weapons.empty() && weapons.size() <= maxWeapons);
    const Rules& rules = rulesOf(mode);
    std::vector<const assets::Entity*> kept;
    for (const assets::Entity& entity : entities.entities) {
        if (existsInMode(entity, rules)) kept.push_back(&entity);
    }

    auto screenplay = std::make_shared<Screenplay>(scripts, kept, clipMap, library);
    Set set = placeSet(*screenplay, clipMap, library);
    collision::World solids = bakeSet(set, clipMap, library);
    Level level{.mode = mode,
                .set = std::move(set),
                .screenplay = screenplay,
                .collision = std::move(solids),
                .weapons = std::move(weapons)};
    level.voidZ = findVoidZ(clipMap, level.set);
    level.arsenal = makeArsenal(library, level.weapons);
    level.anatomy = Anatomy{library, level.weapons};
    level.mantles = findMantlePaths(library);
    level.flightPaths = findFlightPaths(kept);
    const std::vector<std::optional<uint8_t>> sites = findObjectives(kept, clipMap, level);
    screenplay->leaveToRules(sites);
    if (rehearse(level)) level.collision = bakeSet(level.set, clipMap, library);
    findAllSpawns(level, kept);
    placeEntities(level, kept, sites, library);
    return level;
}

}  // namespace oiw::sim

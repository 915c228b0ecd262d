#include "sim/level.h"

#include <algorithm>
#include <cmath>

#include "assets/library.h"
#include "base/text.h"
#include "sim/player_state.h"
#include "sim/rules.h"

namespace oiw::sim {
namespace {

// Every mode's objects are in the map. Each names the modes that keep it.
bool existsInMode(const assets::Entity& entity, const Rules& rules) {
    const auto names = base::words(entity.text("script_gameobjectname"));
    const auto keeps = base::words(rules.facts().keeps);
    const bool kept = names.empty() || std::ranges::find_first_of(names, keeps) != names.end();
    const std::string_view target = entity.text("targetname");
    const bool isWreckage =
        !entity.text("script_exploder").empty() && (target == "exploder" || target == "exploderchunk");
    const Vec3 reach = glm::abs(entity.origin());
    return kept && !isWreckage && std::max({reach.x, reach.y, reach.z}) < maxCoordinate / 2;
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
float findVoidZ(const assets::ClipMap& map, std::span<const collision::PlacedModel> brushEntities) {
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
    for (const auto& [model, placement] : brushEntities) {
        lowest = std::min(lowest, placement.origin.z + map.models[model].bounds.mins.z);
    }
    return std::max(lowest, -maxCoordinate / 2) - margin;
}

// A headquarters comes and goes, and collision cannot.
bool isSolid(const assets::Entity& entity, Entities all) {
    const std::string_view name = entity.text("targetname");
    const auto isItsRadio = [&](const assets::Entity* other) {
        return other->text("targetname") == "hq_hardpoint" && other->text("target") == name;
    };
    return entity.is("script_brushmodel") && (name.empty() || std::ranges::none_of(all, isItsRadio));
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

void placeEntities(Level& level, Entities entities, const assets::ClipMap& map,
                   const assets::Library& library) {
    const std::vector<std::optional<uint8_t>> sites = findObjectives(entities, map, level);
    for (size_t index = 0; index < entities.size(); ++index) {
        const assets::Entity& entity = *entities[index];
        if (entity.is("mp_global_intermission")) level.overview = placementOf(entity);
        if ((entity.is("misc_turret") || entity.is("misc_mg42")) && level.turrets.size() < maxTurrets) {
            if (auto turret = makeTurret(entity, placementOf(entity), library, level.weapons))
                level.turrets.push_back(std::move(*turret));
        }
        const bool changes = sites[index] == Prop::bomb || (sites[index] && level.mode == Mode::Domination);
        if (entity.is("script_model") && !entity.text("model").empty() && !changes)
            level.props.push_back({std::string{entity.text("model")}, placementOf(entity), sites[index]});
    }
    if (hasObjectives(level.layout, level.mode)) return;
    // What is left of an incomplete set would mislead.
    std::erase_if(level.props, [](const Prop& prop) { return prop.site.has_value(); });
    level.layout.sites.clear();
    level.layout.bomb.reset();
}

}  // namespace

Level makeLevel(const assets::ClipMap& clipMap, const assets::MapEntities& entities,
                const assets::Library& library, std::vector<assets::Weapon> weapons, Mode mode) {
    OIW_ASSERT(!weapons.empty() && weapons.size() <= maxWeapons);
    const Rules& rules = rulesOf(mode);
    std::vector<const assets::Entity*> kept;
    std::vector<collision::PlacedModel> brushEntities;
    for (const assets::Entity& entity : entities.entities) {
        if (existsInMode(entity, rules)) kept.push_back(&entity);
    }
    for (const assets::Entity* entity : kept) {
        const size_t model = entity->brushModel().value_or(0);
        if (model > 0 && model < clipMap.models.size() && isSolid(*entity, kept))
            brushEntities.push_back({model, placementOf(*entity)});
    }

    Level level{.mode = mode,
                .collision = collision::World{clipMap, brushEntities, &library},
                .brushEntities = brushEntities,
                .voidZ = findVoidZ(clipMap, brushEntities),
                .weapons = std::move(weapons)};
    level.arsenal = makeArsenal(library, level.weapons);
    level.anatomy = Anatomy{library, level.weapons};
    level.mantles = findMantlePaths(library);
    level.flightPaths = findFlightPaths(kept);
    findAllSpawns(level, kept);
    placeEntities(level, kept, clipMap, library);
    return level;
}

}  // namespace oiw::sim

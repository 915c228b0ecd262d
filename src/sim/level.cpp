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
    const bool kept = names.empty() || std::find(names.begin(), names.end(), rules.name()) != names.end();
    const std::string_view target = entity.text("targetname");
    const bool isWreckage =
        !entity.text("script_exploder").empty() && (target == "exploder" || target == "exploderchunk");
    const Vec3 reach = glm::abs(entity.origin());
    return kept && !isWreckage && std::max({reach.x, reach.y, reach.z}) < maxCoordinate / 2;
}

Transform placementOf(const assets::Entity& entity) {
    const Angles angles = entity.angles();
    return {toAxes({std::fmod(angles.pitch, 360.0F), std::fmod(angles.yaw, 360.0F),
                    std::fmod(angles.roll, 360.0F)}),
            entity.origin()};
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

}  // namespace

Level makeLevel(const assets::ClipMap& clipMap, const assets::MapEntities& entities,
                const assets::Library& library, std::vector<assets::Weapon> weapons, Mode mode) {
    OIW_ASSERT(!weapons.empty() && weapons.size() <= maxWeapons);
    const Rules& rules = rulesOf(mode);
    std::vector<const assets::Entity*> kept;
    std::vector<collision::PlacedModel> brushEntities;
    for (const assets::Entity& entity : entities.entities) {
        if (!existsInMode(entity, rules)) continue;
        kept.push_back(&entity);
        const size_t model = entity.brushModel().value_or(0);
        if (entity.is("script_brushmodel") && model > 0 && model < clipMap.models.size()) {
            brushEntities.push_back({model, placementOf(entity)});
        }
    }

    Level level{.mode = mode,
                .collision = collision::World{clipMap, brushEntities, &library},
                .brushEntities = brushEntities,
                .voidZ = findVoidZ(clipMap, brushEntities),
                .weapons = std::move(weapons)};
    level.arsenal = makeArsenal(library, level.weapons);
    level.anatomy = Anatomy{library, level.weapons};
    level.mantles = findMantlePaths(library);
    for (const assets::Entity* entity : kept) {
        if (entity->is("mp_global_intermission")) level.overview = placementOf(*entity);
        if ((entity->is("misc_turret") || entity->is("misc_mg42")) && level.turrets.size() < maxTurrets) {
            if (auto turret = makeTurret(*entity, placementOf(*entity), library, level.weapons))
                level.turrets.push_back(std::move(*turret));
        }
        if (entity->is("script_model") && !entity->text("model").empty()) {
            level.props.push_back({std::string{entity->text("model")}, placementOf(*entity)});
        }
    }
    // A map that was made for another mode still knows where people can stand.
    for (const std::string_view className : {rules.spawnClass(), {"mp_dm_spawn"}, {"info_player_start"}}) {
        if (level.spawns.empty()) level.spawns = findSpawns(kept, className, level.collision);
    }
    for (const Team team : {Team::Allies, Team::Axis}) {
        level.startSpawns[indexOf(team)] = findSpawns(kept, rules.startSpawnClass(team), level.collision);
    }
    return level;
}

}  // namespace oiw::sim

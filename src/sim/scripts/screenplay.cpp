#include "sim/scripts/screenplay.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "sim/scripts/scripts.h"

namespace oiw::sim {
namespace {

// The rest are for scripts to spawn. CoD4 has 1,024 for both.
constexpr size_t maxParts = maxEntities - 1024;

std::vector<std::string> rootsOf(const ScriptSetup& setup) {
    if (setup.mapName.empty()) return {};
    const ScriptPaths paths{setup.mapName};
    std::vector<std::string> roots;
    for (const std::string& path :
         {std::string{ScriptPaths::callbacks}, paths.main, paths.effects, paths.placedEffects}) {
        if (setup.find(path)) roots.push_back(path);
    }
    return roots;
}

// What only the map's compiler or single player has a use for.
bool isAbsentFromPlay(const assets::Entity& entity) {
    const std::string name = base::toLower(entity.text("classname"));
    constexpr std::array<std::string_view, 7> absent{"worldspawn", "misc_model",       "misc_prefab", "light",
                                                     "info_null",  "reflection_probe", "func_group"};
    return std::ranges::count(absent, name) != 0 || name.starts_with("node_") || name.starts_with("dyn_");
}

Role roleOf(const assets::Entity& entity) {
    constexpr auto roles = std::to_array<std::pair<std::string_view, Role>>({
        {"script_model", Role::Model},
        {"script_brushmodel", Role::Brush},
        {"trigger_multiple", Role::Touch},
        {"trigger_once", Role::Touch},
        {"trigger_radius", Role::Touch},
        {"trigger_disk", Role::Touch},
        {"trigger_hurt", Role::Hurt},
        {"trigger_use", Role::Use},
        {"trigger_use_touch", Role::UseTouch},
        {"trigger_lookat", Role::LookAt},
        {"trigger_damage", Role::Damage},
    });
    const auto* found = std::ranges::find_if(roles, [&](const auto& role) { return entity.is(role.first); });
    return found != roles.end() ? found->second : Role::Marker;
}

// A headquarters comes and goes by the rules, and its radio stops nobody.
bool isOfHeadquarters(const assets::Entity& entity, Entities all) {
    const std::string_view name = entity.text("targetname");
    return !name.empty() && std::ranges::any_of(all, [&](const assets::Entity* other) {
        return other->text("target") == name && other->text("targetname") == "hq_hardpoint";
    });
}

// It shows once its exploder has gone off.
bool isWreckage(const assets::Entity& entity) {
    const std::string_view name = entity.text("targetname");
    const bool explodes =
        !entity.text("script_exploder").empty() || !entity.text("script_prefab_exploder").empty();
    return explodes && (name == "exploder" || name == "exploderchunk" || entity.text("model") == "fx");
}

Part partOf(const assets::Entity& entity, EntityId id, Entities all, const assets::ClipMap& map) {
    const auto length = [&](std::string_view key, float usual) {
        return std::clamp(entity.number(key).value_or(usual), 0.0F, maxCoordinate);
    };
    const size_t named = entity.brushModel().value_or(0);
    const auto brushModel =
        static_cast<uint16_t>(named < map.models.size() && named <= UINT16_MAX ? named : 0);
    const Angles given = entity.angles();
    const Angles angles = anglesOf(Vec3{given.pitch, given.yaw, given.roll});
    Part part{
        .keys = entity,
        .role = roleOf(entity),
        .look = {.id = id, .origin = {entity.origin()}, .angles = {{angles.pitch, angles.yaw, angles.roll}}},
        .volume = {brushModel, length("radius", 0), length("height", 128)}};
    // As CoD4 makes it.
    if (entity.is("trigger_disk"))
        part.volume = {0, std::min(part.volume.radius + 64, maxCoordinate), 0, true};
    if (part.role == Role::Brush && isOfHeadquarters(entity, all)) part.role = Role::Marker;
    if (part.role == Role::Brush) part.look.brushModel = brushModel;
    if (part.role == Role::Model) part.look.model = nameId(entity.text("model"));
    part.look.solid = part.look.matters() && !isWreckage(entity);
    if (isWreckage(entity)) part.look.seenBy = 0;
    return part;
}

}  // namespace

ScriptPaths::ScriptPaths(std::string_view map)
    : main{fmt::format("maps/mp/{}", map)},
      effects{fmt::format("maps/mp/{}_fx", map)},
      placedEffects{fmt::format("maps/createfx/{}_fx", map)} {}

Screenplay::Screenplay(const ScriptSetup& setup, Entities entities, const assets::ClipMap& map,
                       const assets::Library& assetLibrary)
    : mapName{setup.mapName},
      developer{setup.developer},
      library{assetLibrary},
      program{rootsOf(setup), setup.find, scriptInterface(), {setup.developer}} {
    // Where there is no room for all, what is seen and felt comes before what only scripts look for.
    const auto isMarker = [](const assets::Entity* entity) { return roleOf(*entity) == Role::Marker; };
    auto markersLeft =
        static_cast<ptrdiff_t>(maxParts) - std::ssize(entities) + std::ranges::count_if(entities, isMarker);
    size_t leftOut = 0;
    for (size_t index = 0; index < entities.size(); ++index) {
        const assets::Entity& entity = *entities[index];
        if (entity.is("worldspawn")) northYaw = entity.number("northyaw").value_or(0);
        if (entity.is("script_struct")) structs.push_back(entity);
        if (entity.is("script_struct") || isAbsentFromPlay(entity)) continue;
        if (parts.size() == maxParts || (isMarker(&entity) && --markersLeft < 0)) {
            ++leftOut;
            continue;
        }
        const auto id = static_cast<EntityId>(firstEntity + parts.size());
        parts.push_back(partOf(entity, id, entities, map));
        sources_.push_back(index);
        if (parts.back().role == Role::Damage) damageTriggers.push_back(id);
    }
    if (leftOut > 0)
        base::logWarning("{}: {} entities are beyond the limit of {}, and left out", map.name, leftOut,
                         maxParts);
}

void Screenplay::leaveToRules(std::span<const std::optional<uint8_t>> sites) {
    for (size_t index = 0; index < parts.size(); ++index) {
        Part& part = parts[index];
        if (!sites[sources_[index]] || part.role != Role::Model) continue;
        part.role = Role::Marker;
        part.look.model = noName;
        part.look.solid = false;
    }
}

}  // namespace oiw::sim

#include "sim/scripts/entities.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "sim/riding.h"
#include "sim/scripts/builtins.h"

namespace oiw::sim {
namespace {

using script::Value;

bool isAnyOf(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) != 0;
}

// CoD4's editor has a type for each key. These are the ones whose values may look like another's.
Value valueOfKey(script::Machine& machine, const assets::Entity& keys, const std::string& key) {
    const std::string_view text = keys.text(key);
    if (isAnyOf(key, {"origin", "angles", "script_angles"}))
        return Value::of(keys.vector(key).value_or(Vec3{0}));
    const bool isText =
        isAnyOf(key, {"script_noteworthy", "script_parameters", "script_label", "script_linkname",
                      "script_linkto", "script_fxid", "script_firefx", "script_sound", "script_soundalias",
                      "script_ender", "script_team", "script_area", "script_location", "script_objective",
                      "script_triggername", "script_hidden", "script_destructable_area", "script_hint"}) ||
        key.starts_with("script_flag") || key.starts_with("script_gametype");
    const bool isReal = isAnyOf(key, {"height", "delay", "script_chance", "script_timeout", "script_duration",
                                      "script_firefxdelay", "script_firefxtimeout"}) ||
                        key.starts_with("script_wait") || key.starts_with("script_delay");
    const bool isWhole =
        key.starts_with("script_") || isAnyOf(key, {"spawnflags", "radius", "speed", "count"});
    const std::optional<float> number = base::parseFloat(text);
    if (isText || !number || (!isReal && !isWhole)) return machine.string(text);
    return isReal ? Value::of(*number) : Value::of(static_cast<int>(std::clamp(*number, -1e9F, 1e9F)));
}

void copyKeys(script::Machine& machine, const assets::Entity& keys, Value object) {
    for (const auto& [key, text] : keys.fields) machine.setField(object, key, valueOfKey(machine, keys, key));
}

Entity entityFor(const Part& part) {
    constexpr int touchOnce = 16;
    constexpr int hurtOnce = 32;
    constexpr int damageOnce = 512;
    const auto whole = [&](std::string_view key, float usual) {
        return static_cast<int>(std::clamp(part.keys.number(key).value_or(usual), 0.0F, 1e9F));
    };
    Entity entity{.role = part.role,
                  .look = part.look,
                  .health = whole("health", 0),
                  .volume = part.volume,
                  .flags = whole("spawnflags", 0),
                  .needsLook = part.role == Role::Use,
                  .damage = part.role == Role::Hurt ? whole("dmg", 5) : 0,
                  .threshold = whole("threshold", 0),
                  .accumulate = whole("accumulate", 0)};
    const bool neverResets = part.keys.is("trigger_once") || part.keys.number("wait").value_or(1) <= 0;
    entity.once = (part.role == Role::Touch && (neverResets || (entity.flags & touchOnce) != 0)) ||
                  (part.role == Role::Damage && (neverResets || (entity.flags & damageOnce) != 0)) ||
                  (part.role == Role::Hurt && (entity.flags & hurtOnce) != 0);
    entity.hint.append(part.keys.text("hintstring"), true);
    return entity;
}

// Where a segment enters a box, as a share of its length.
std::optional<float> enterBox(const Bounds& box, Vec3 from, Vec3 to) {
    float enter = 0;
    float leave = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const float step = to[axis] - from[axis];
        if (glm::abs(step) < 1e-6F) {
            if (from[axis] < box.mins[axis] || from[axis] > box.maxs[axis]) return std::nullopt;
            continue;
        }
        const float low = (box.mins[axis] - from[axis]) / step;
        const float high = (box.maxs[axis] - from[axis]) / step;
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    return enter <= leave ? std::optional{enter} : std::nullopt;
}

const collision::World* brushesOf(const Entity& entity, const Set& set) {
    const size_t model = entity.volume.brushModel;
    return model != 0 && model <= set.brushShapes.size() ? &set.brushShapes[model - 1] : nullptr;
}

}  // namespace

Value castEntities(ScriptHost& host) {
    script::Machine& machine = host.machine;
    const Level& level = host.level;
    std::vector<Entity>& entities = host.backstage.entities;
    entities.assign(firstEntity, {});
    entities.reserve(firstEntity + level.screenplay->parts.size() + 256);
    for (const Part& part : level.screenplay->parts) {
        Entity& entity = entities.emplace_back(entityFor(part));
        entity.object = machine.object({bound::entity, part.look.id});
        entity.shown = entity.look;
        machine.setField(entity.object, "spawnflags", Value::of(0));
        machine.setField(entity.object, "model", machine.string(""));
        copyKeys(machine, part.keys, entity.object);
    }
    host.backstage.entitiesChanged = true;

    std::vector<Value> structs;
    for (const assets::Entity& keys : level.screenplay->structs)
        copyKeys(machine, keys, structs.emplace_back(machine.object()));
    return machine.array(structs);
}

Entity& spawnEntity(ScriptHost& host, Role role, std::string_view className, Vec3 origin) {
    std::vector<Entity>& entities = host.backstage.entities;
    size_t id = firstEntity + host.level.screenplay->parts.size();
    host.spend(entities.size() - std::min(id, entities.size()));
    while (id < entities.size() && (entities[id].role != Role::None || entities[id].freeAtMs > host.nowMs()))
        ++id;
    if (id >= maxEntities) base::fail("there are already {} entities", maxEntities);
    entities.resize(std::max(entities.size(), id + 1));

    script::Machine& machine = host.machine;
    const auto number = static_cast<EntityId>(id);
    Entity& entity = entities[id] = {.role = role,
                                     .object = machine.object({bound::entity, number}),
                                     .look = {.id = number, .origin = {origin}, .solid = role == Role::Model},
                                     .shown = {.id = number}};
    machine.setField(entity.object, "classname", machine.string(className));
    machine.setField(entity.object, "model", machine.string(""));
    host.backstage.entitiesChanged = true;
    return entity;
}

void deleteEntity(ScriptHost& host, EntityId id) {
    Backstage& backstage = host.backstage;
    Entity& entity = backstage.entities[id];
    if (entity.role == Role::None) return;
    if (entity.isParent) {
        for (Entity& child : backstage.entities) {
            if (child.look.parent == id) unlink(host, child);
        }
        for (Player& player : host.world.players) {
            if (player.state.riding != id || !player.state.isHeld(restraint::tether)) continue;
            player.state.restraints &= ~restraint::tether;
            ++player.state.nudges;
        }
    }
    host.machine.notify(entity.object, "death");
    host.machine.release(entity.object);
    entity = {.look = {.id = id},
              .shown = entity.shown,
              .isParent = entity.isParent,
              .freeAtMs = host.nowMs() + longestMoverLagMs + 2 * script::frameMs};
    backstage.entitiesChanged = true;
}

Transform placementOf(const Backstage& backstage, const Entity& entity, StageMs timeMs) {
    Transform placement = entity.look.placementAt(timeMs);
    const Entity* link = &entity;
    for (int depth = 0; link->look.parent != noEntity && depth < deepestLink; ++depth) {
        link = &backstage.entities[link->look.parent];
        placement = link->look.placementAt(timeMs) * placement;
    }
    return placement;
}

Transform placementOf(const ScriptHost& host, EntityId id) {
    if (id >= firstEntity) return placementOf(host.backstage, host.backstage.entities[id], host.nowMs());
    const PlayerState& state = host.world.players[id].state;
    return {toAxes({.yaw = state.view.yaw}), carriedTo(host.nowMs(), state, host.world.stage())};
}

void settle(Entity& entity, const Transform& placement) {
    entity.look.origin = {glm::clamp(placement.origin, -Course::farthest, Course::farthest)};
    entity.look.angles = {vectorOf(anglesOf(placement.axes))};
}

void unlink(ScriptHost& host, Entity& entity) {
    if (entity.look.parent != noEntity) settle(entity, placementOf(host, entity.look.id));
    entity.look.parent = noEntity;
    entity.wearer = nobody;
    host.backstage.entitiesChanged = true;
}

Bounds extentOf(const Entity& entity, const Set& set) {
    if (const collision::World* brushes = brushesOf(entity, set)) return brushes->extent();
    if (const auto found = set.modelShapes.find(entity.look.model); found != set.modelShapes.end())
        return found->second.shape.extent();
    const float radius = entity.volume.radius;
    if (entity.volume.isColumn) return {{-radius, -radius, -maxCoordinate}, {radius, radius, maxCoordinate}};
    return entity.isTrigger() && radius > 0
               ? Bounds{{-radius, -radius, 0}, {radius, radius, entity.volume.height}}
               : Bounds{};
}

std::optional<float> enterExtent(const Bounds& extent, const Transform& placement, Vec3 from, Vec3 to) {
    const Transform inverse = placement.inverse();
    return extent.empty() ? std::nullopt : enterBox(extent, inverse.apply(from), inverse.apply(to));
}

bool touches(const Entity& entity, const Transform& placement, Vec3 feet, collision::Hull hull,
             const Set& set) {
    if (const collision::World* brushes = brushesOf(entity, set))
        return collision::Piece{*brushes, placement, noEntity}.touches(feet, hull);
    const Bounds box = extentOf(entity, set);
    if (box.empty()) return false;
    const Vec3 offset = feet - placement.origin;
    const Vec3 local = placement.axes.toLocal(offset);
    if (!entity.isTrigger())
        return box.overlaps(
            {local - Vec3{hull.radius, hull.radius, 0}, local + Vec3{hull.radius, hull.radius, hull.height}});
    return glm::length(Vec2{offset}) <= entity.volume.radius + hull.radius && offset.z <= box.maxs.z &&
           offset.z >= box.mins.z - hull.height;
}

}  // namespace oiw::sim

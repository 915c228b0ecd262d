// Finding, spawning and changing entities.
#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "sim/scripts/builtins.h"
#include "sim/scripts/entities.h"

namespace oiw::sim {
namespace {

using script::Type;
using script::Value;

// Players first. Without arguments, all.
void findEntities(Request& request, std::vector<Value>& found) {
    const bool all = request.arguments.empty();
    if (!all && !request.has(0)) return;
    const std::string wanted = all ? "" : request.text(0);
    const std::string key = all ? "" : base::toLower(request.text(1));
    const auto offer = [&](Value object) {
        if (object.type == Type::Undefined) return;
        const Value value = all ? Value{} : request.machine.field(object, key);
        if (all || (value.type == Type::String && request.machine.text(value) == wanted))
            found.push_back(object);
    };
    for (const Guest& guest : request.backstage.guests) offer(guest.object);
    request.host.spend(maxPlayers);
    if (key == "classname" && wanted == "player") return;
    request.host.spend(4 * request.backstage.entities.size());
    for (const Entity& entity : request.backstage.entities) offer(entity.object);
}

void getEntArray(Request& request) {
    std::vector<Value>& found = request.backstage.scratch;
    found.clear();
    findEntities(request, found);
    request.give(request.machine.array(found));
}

void getEnt(Request& request) {
    std::vector<Value>& found = request.backstage.scratch;
    found.clear();
    if (request.arguments.empty()) base::fail("it needs a value and a key");
    findEntities(request, found);
    if (found.size() > 1)
        base::fail("{} entities have the {} '{}'", found.size(), request.text(1), request.text(0));
    if (!found.empty()) request.give(found[0]);
}

void spawnByClass(Request& request) {
    const std::string name = request.text(0);
    const Vec3 origin = request.place(1);
    const bool isTrigger = name == "trigger_radius";
    if (!isTrigger && name != "script_model" && name != "script_origin" && name != "info_notnull")
        base::fail("scripts cannot spawn a '{}'", name);
    const auto length = [&](size_t index) { return std::clamp(request.real(index), 0.0F, maxCoordinate); };
    const Volume volume = isTrigger ? Volume{0, length(3), length(4)} : Volume{};
    const int flags = request.has(2) ? std::clamp(request.integer(2), 0, 65535) : 0;
    const Role role = isTrigger ? Role::Touch : name == "script_model" ? Role::Model : Role::Marker;
    Entity& entity = spawnEntity(request.host, role, name, origin);
    entity.volume = volume;
    entity.flags = flags;
    request.machine.setField(entity.object, "spawnflags", Value::of(flags));
    request.give(entity.object);
}

bool isPlayer(const Request& request, Value object) {
    return request.machine.binding(object).kind == bound::player;
}

void isAlive(Request& request) {
    const Value object = request.value(0);
    if (isPlayer(request, object)) {
        request.give(request.world.players[request.slotOf(object)].state.alive);
    } else {
        request.give(request.machine.binding(object).kind == bound::entity &&
                     request.entityOf(object).health > 0);
    }
}

// A player's body is the game's to choose.
void setModel(Request& request) {
    const Value name =
        request.value(0).type == Type::String ? request.value(0) : request.machine.string(request.text(0));
    if (!isPlayer(request, request.self) && request.entity().role != Role::Brush)
        request.changed().look.model = request.name(0);
    request.machine.setField(request.self, "model", name);
}

void setSeen(Request& request, uint64_t by) {
    if (isPlayer(request, request.self)) {
        PlayerState& state = request.overruled();
        state.restraints = (state.restraints & ~restraint::unseen) | (by == 0 ? restraint::unseen : 0);
    } else {
        request.changed().look.seenBy = by;
    }
}

void setSolid(Request& request, bool solid) {
    if (!isPlayer(request, request.self)) request.changed().look.solid = solid;
}

void setCanDamage(Request& request) {
    Entity& entity = request.changed();
    entity.canBeDamaged = request.truth(0);
    entity.look.boxed = entity.canBeDamaged && entity.role == Role::Model;
}

// One of the two is taken as a player's hull, or as a point.
void isTouching(Request& request) {
    EntityId toucher = request.idOf(request.self);
    EntityId touched = request.idOf(request.value(0));
    const std::vector<Entity>& entities = request.backstage.entities;
    const auto hasVolume = [&](EntityId id) {
        return entities[id].isTrigger() || entities[id].role == Role::Brush;
    };
    if (touched < firstEntity || (hasVolume(toucher) && !hasVolume(touched))) std::swap(toucher, touched);
    const Vec3 feet = placementOf(request.host, toucher).origin;
    const Transform placement = placementOf(request.host, touched);
    const auto hullOfId = [&](EntityId id) { return hullOf(request.world.players[id].state.stance); };
    if (touched < firstEntity) {
        const Vec3 offset = feet - placement.origin;
        request.give(glm::length(Vec2{offset}) <= 2 * hullOfId(touched).radius + 1 &&
                     offset.z <= hullOfId(touched).height && offset.z >= -hullOfId(toucher).height);
        return;
    }
    // Whoever stands on a solid is a hair above it.
    const collision::Hull hull = toucher < firstEntity ? hullOfId(toucher) : collision::Hull{1, 2};
    const float slack = entities[touched].isTrigger() ? 0 : 0.5F;
    request.host.spend(50);
    request.give(touches(entities[touched], placement, feet - Vec3{0, 0, slack},
                         {hull.radius + slack, hull.height + 2 * slack}, request.world.level->set));
}

void useBy(Request& request) {
    Entity& entity = request.entity();
    if (entity.role == Role::Hurt) entity.flags ^= spawn_flag::hurtIsOff;
    request.machine.notify(entity.object, "trigger", std::array{request.value(0)});
}

void brushModelCentre(Request& request) {
    const Entity& entity = request.entityOf(request.value(0));
    const Bounds extent = extentOf(entity, request.world.level->set);
    request.give(placementOf(request.host, entity.look.id).apply(extent.empty() ? Vec3{0} : extent.centre()));
}

Transform ownPlacement(const Request& request) {
    return placementOf(request.host, request.idOf(request.self));
}

// Setting one ends its move, and a linked entity's are its parent's to set.
void setOrigin(Request& request) {
    if (request.entity().look.parent == noEntity)
        request.changed().look.origin = {glm::clamp(request.vector(0), -Course::farthest, Course::farthest)};
}

void setAngles(Request& request) {
    if (request.entity().look.parent == noEntity)
        request.changed().look.angles = {glm::clamp(request.vector(0), -Course::farthest, Course::farthest)};
}

void getAngles(Request& request) {
    const Fixture& look = request.entity().look;
    request.give(look.parent == noEntity ? look.angles.at(request.host.nowMs())
                                         : vectorOf(anglesOf(ownPlacement(request).axes)));
}

constexpr std::array entityTable{
    function("getent", getEnt),
    function("getentarray", getEntArray),
    function("getentbynum",
             [](Request& r) {
                 r.give(
                     r.host.objectOf(static_cast<EntityId>(std::clamp<int>(r.integer(0), 0, maxEntities))));
             }),
    function("spawn", spawnByClass),
    function("isalive", isAlive),
    function("isplayer", [](Request& r) { r.give(isPlayer(r, r.value(0))); }),
    function("getbrushmodelcenter", brushModelCentre),
    method("delete",
           [](Request& r) {
               r.host.spend(r.entity().isParent ? r.backstage.entities.size() : 0);
               deleteEntity(r.host, r.entity().look.id);
           }),
    method("setmodel", setModel),
    method("show", [](Request& r) { setSeen(r, Fixture::everyone); }),
    method("hide", [](Request& r) { setSeen(r, 0); }),
    method("showtoplayer",
           [](Request& r) { r.changed().look.seenBy |= uint64_t{1} << r.slotOf(r.value(0)); }),
    method("solid", [](Request& r) { setSolid(r, true); }),
    method("notsolid", [](Request& r) { setSolid(r, false); }),
    method("setcontents",
           [](Request& r) {
               r.give(isPlayer(r, r.self) || r.entity().look.solid);
               setSolid(r, r.truth(0));
           }),
    method("setcandamage", setCanDamage),
    method("getorigin", [](Request& r) { r.give(ownPlacement(r).origin); }),
    // As in CoD4, wherever the eyes really are.
    method("geteye",
           [](Request& r) {
               r.give(ownPlacement(r).origin + Vec3{0, 0, 40});
           }),
    method("getentitynumber", [](Request& r) { r.give(int{r.idOf(r.self)}); }),
    method("localtoworldcoords", [](Request& r) { r.give(ownPlacement(r).apply(r.place(0))); }),
    method("istouching", isTouching),
    method("sethintstring", [](Request& r) { r.entity().hint = r.phrase(0); }),
    method("usetriggerrequirelookat", [](Request& r) { r.entity().needsLook = true; }),
    method("setteamfortrigger", [](Request& r) { r.entity().team = teamNamed(r.text(0)); }),
    method("useby", useBy),
};

constexpr auto entityFieldTable = std::to_array<BoundField>({
    {"origin", bound::entity, [](Request& r) { r.give(ownPlacement(r).origin); }, setOrigin},
    {"angles", bound::entity, getAngles, setAngles},
    {"health", bound::entity, [](Request& r) { r.give(r.entity().health); },
     [](Request& r) { r.entity().health = r.integer(0); }},
    {"dmg", bound::entity, [](Request& r) { r.give(r.entity().damage); },
     [](Request& r) { r.entity().damage = std::clamp(r.integer(0), 0, 1'000'000'000); }},
});

}  // namespace

std::span<const Builtin> entityBuiltins() {
    return entityTable;
}

std::span<const BoundField> entityFields() {
    return entityFieldTable;
}

}  // namespace oiw::sim

// The scripts' part of a saved world, and so of the state hash.
#include "sim/schema.h"
#include "sim/scripts/backstage.h"

namespace oiw::sim {
namespace {

using base::Is;

void anyInteger(auto& codec, auto& number) {
    schema::unless(codec, number, 0, [&] { codec.integer(number, INT32_MIN, INT32_MAX); });
}

// A bound object, or undefined.
void describeObject(auto& codec, auto& object) {
    bool exists = object.type == script::Type::Object;
    codec.flag(exists);
    if (!exists) return;
    uint32_t index = object.index;
    codec.integer(index, 0, UINT32_MAX);
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(object)>>)
        object = {.type = script::Type::Object, .index = index};
}

void describeEntity(auto& codec, Is<Entity> auto& entity) {
    codec.choice(entity.role, Role::Damage);
    describeObject(codec, entity.object);
    schema::describe(codec, entity.look);
    schema::stageTime(codec, entity.freeAtMs);
    if (entity.role == Role::Hurt) schema::stageTime(codec, entity.hurtAtMs);
    codec.integer(entity.wearer, 0, nobody);
    if (entity.wearer != nobody) {
        for (auto* axis : {&entity.worn.axes.forward, &entity.worn.axes.left, &entity.worn.axes.up})
            schema::reals(codec, *axis, 2);
        schema::reals(codec, entity.worn.origin, 4 * Course::farthest);
    }
    schema::name(codec, entity.waitingEffect);
    for (auto* flag :
         {&entity.isParent, &entity.canBeDamaged, &entity.once, &entity.needsLook, &entity.volume.isColumn})
        codec.flag(*flag);
    anyInteger(codec, entity.health);
    for (auto* number : {&entity.flags, &entity.damage, &entity.threshold, &entity.accumulate})
        schema::timer(codec, *number, 1'000'000'000);
    schema::timer(codec, entity.volume.brushModel, UINT16_MAX);
    schema::sparse(codec, entity.volume.radius, maxCoordinate);
    schema::sparse(codec, entity.volume.height, maxCoordinate);
    schema::teamOrNone(codec, entity.team);
    schema::describe(codec, entity.hint);
}

// As a list of pairs, in the order of the keys.
template <typename Map>
void describeMap(auto& codec, Map& map, size_t maxCount, auto describeEntry) {
    std::vector<std::pair<typename Map::key_type, typename Map::mapped_type>> entries{map.begin(), map.end()};
    codec.list(entries, maxCount, describeEntry);
    if constexpr (!std::is_const_v<Map>) map = {entries.begin(), entries.end()};
}

void describeGuest(auto& codec, Is<Guest> auto& guest) {
    describeObject(codec, guest.object);
    codec.choice(guest.side, Allegiance::Any);
    for (auto* buttons : {&guest.held, &guest.pressed}) schema::timer(codec, *buttons, button::all);
    schema::entity(codec, guest.trigger);
    schema::sparse(codec, guest.lastOrigin, maxCoordinate);
    codec.integer(guest.lastEpoch, 0, UINT8_MAX);
    describeMap(codec, guest.stats, maxStat + 1, [&](auto& stat) {
        codec.integer(stat.first, 0, maxStat);
        anyInteger(codec, stat.second);
    });
}

void describeInjury(auto& codec, Is<Injury> auto& injury) {
    schema::entity(codec, injury.victim);
    codec.choice(injury.harm.means, Means::Impact);
    codec.integer(injury.harm.attacker, 0, nobody);
    codec.real(injury.harm.damage, 0, Course::farthest);
    schema::reals(codec, injury.harm.point, Course::farthest);
    schema::reals(codec, injury.harm.direction, 1);
    codec.flag(injury.fatal);
}

void describeBackstage(auto& codec, Is<Backstage> auto& backstage) {
    codec.flag(backstage.startIsDue);
    codec.flag(backstage.anyIsWorn);
    schema::stageTime(codec, backstage.frameMs);
    codec.integer(backstage.matchPhase, 0, 2);
    codec.list(backstage.entities, maxEntities, [&](auto& entity) { describeEntity(codec, entity); });
    for (auto& guest : backstage.guests) describeGuest(codec, guest);
    codec.list(backstage.hud, maxHudElements, [&](auto& slot) {
        describeObject(codec, slot.object);
        if (slot.exists()) schema::describe(codec, slot.element);
    });
    schema::describe(codec, backstage.atmosphere);
    describeMap(codec, backstage.variables, maxVariables, [&](auto& variable) {
        schema::bytes(codec, variable.first, maxVariableBytes);
        schema::bytes(codec, variable.second, maxVariableBytes);
    });
    codec.list(backstage.injuries, maxInjuries, [&](auto& injury) { describeInjury(codec, injury); });
    codec.list(backstage.responses, maxResponses, [&](auto& response) { schema::describe(codec, response); });
}

// Whether each of the machine's bound objects and each of ours name one another, and all links lead
// somewhere.
bool isWhole(const Backstage& backstage, const Staging& staging) {
    const auto isBound = [&](script::Value object, uint8_t kind, size_t index) {
        return object.type == script::Type::Undefined ||
               (backstage.machine &&
                backstage.machine->isBound(object, {kind, static_cast<uint16_t>(index)}));
    };
    const std::vector<Entity>& entities = backstage.entities;
    bool whole = !backstage.machine || backstage.startIsDue || entities.size() >= firstEntity;
    size_t count = 0;
    for (size_t id = 0; id < entities.size(); ++id) {
        const Entity& entity = entities[id];
        const bool exists = entity.role != Role::None;
        count += exists ? 1 : 0;
        whole = whole && isBound(entity.object, bound::entity, id) && entity.look.parent < entities.size() &&
                exists == (entity.object.type != script::Type::Undefined) &&
                (id < firstEntity ? !exists : entity.look.id == id);
    }
    for (size_t slot = 0; slot < maxPlayers; ++slot) {
        whole = whole && isBound(backstage.guests[slot].object, bound::player, slot);
        count += backstage.guests[slot].exists() ? 1 : 0;
    }
    for (size_t index = 0; index < backstage.hud.size(); ++index) {
        whole = whole && isBound(backstage.hud[index].object, bound::hud, index);
        count += backstage.hud[index].exists() ? 1 : 0;
    }
    for (const Fixture& fixture : staging.fixtures)
        whole = whole && (!fixture.solid || fixture.id < entities.size());
    return whole && count == (backstage.machine ? backstage.machine->boundCount() : 0);
}

}  // namespace

void describeScripts(base::BitWriter& writer, const World& world) {
    const Backstage& backstage = *world.backstage;
    writer.optional(backstage.machine, [&](const script::Machine& machine) { machine.write(writer); });
    describeBackstage(writer, backstage);
}

void describeScripts(base::BitReader& reader, World& world) {
    Backstage& backstage = *world.backstage;
    bool started = false;
    reader.flag(started);
    if (started) backstage.machine.emplace(world.level->screenplay->program).read(reader);
    describeBackstage(reader, backstage);
    if (!isWhole(backstage, world.staging)) reader.fail("its entities and its scripts do not agree");
    for (Entity& entity : backstage.entities) entity.shown = entity.look;
    world.shifts.gather(world.stage(), world.staging.nowMs);
}

}  // namespace oiw::sim

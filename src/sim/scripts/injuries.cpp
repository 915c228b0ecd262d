#include "sim/scripts/injuries.h"

#include <algorithm>

#include "collision/placing.h"
#include "sim/scripts/entities.h"

namespace oiw::sim {
namespace {

using script::Value;

constexpr std::array<std::string_view, 16> meansNames{
    "MOD_UNKNOWN",        "MOD_PISTOL_BULLET", "MOD_RIFLE_BULLET",      "MOD_GRENADE",
    "MOD_GRENADE_SPLASH", "MOD_PROJECTILE",    "MOD_PROJECTILE_SPLASH", "MOD_MELEE",
    "MOD_HEAD_SHOT",      "MOD_CRUSH",         "MOD_TELEFRAG",          "MOD_FALLING",
    "MOD_SUICIDE",        "MOD_TRIGGER_HURT",  "MOD_EXPLOSIVE",         "MOD_IMPACT"};

void addInjury(Backstage& backstage, Injury injury) {
    Harm& harm = injury.harm;
    harm.damage = std::clamp(harm.damage, 0.0F, Course::farthest);
    harm.point = glm::clamp(harm.point, -Course::farthest, Course::farthest);
    harm.direction = glm::clamp(harm.direction, -1.0F, 1.0F);
    if (backstage.machine && backstage.injuries.size() < maxInjuries) backstage.injuries.push_back(injury);
}

// Each of a damage trigger's spawn flags makes it deaf to some means.
bool feels(const Entity& trigger, Means means) {
    using enum Means;
    const bool ofMissile = means >= Grenade && means <= ProjectileSplash;
    const int deafening = (means == PistolBullet ? 1 : 0) | (means == RifleBullet ? 2 : 0) |
                          (ofMissile ? 4 : 0) | (ofMissile || means == Explosive ? 8 : 0) |
                          (means == GrenadeSplash || means == ProjectileSplash ? 16 : 0) |
                          (means == Melee ? 32 : 0);
    return (trigger.flags & deafening) == 0;
}

Means meansOf(const Event& blow) {
    switch (blow.cause) {
    case DamageCause::Bullet:
    case DamageCause::Helicopter: return Means::RifleBullet;
    case DamageCause::Fall: return Means::Falling;
    case DamageCause::Suicide: return Means::Suicide;
    case DamageCause::Knife: return Means::Melee;
    case DamageCause::Blast: return Means::GrenadeSplash;
    case DamageCause::Fire:
    case DamageCause::Impact: return Means::Impact;
    case DamageCause::Hazard: break;
    }
    return Means::TriggerHurt;
}

void tellDamage(ScriptHost& host, const Injury& injury) {
    script::Machine& machine = host.machine;
    const Value victim = host.objectOf(injury.victim);
    if (!machine.isWatched(victim, "damage")) return;
    const Harm& harm = injury.harm;
    host.tell(
        victim, "damage",
        {Value::of(static_cast<int>(harm.damage)), host.playerOf(harm.attacker), Value::of(harm.direction),
         Value::of(harm.point), machine.string(meansNames[static_cast<size_t>(harm.means)]),
         machine.string(""), machine.string("")});
}

void tellEntity(ScriptHost& host, const Injury& injury) {
    std::vector<Entity>& entities = host.backstage.entities;
    const EntityId id = injury.victim;
    const auto damage = static_cast<int>(injury.harm.damage);
    const Value attacker = host.playerOf(injury.harm.attacker);
    if (id >= entities.size() || entities[id].role == Role::None) return;
    const bool lived = entities[id].health > 0;
    entities[id].health = std::max(entities[id].health, -(1 << 30)) - damage;
    tellDamage(host, injury);
    if (entities[id].role != Role::Damage) {
        if (lived && entities[id].health <= 0) host.tell(entities[id].object, "death", {attacker});
        return;
    }
    Entity& trigger = entities[id];
    if (damage < trigger.threshold) return;
    trigger.damage = std::min(trigger.damage + damage, trigger.accumulate);
    if (trigger.damage < trigger.accumulate) return;
    trigger.damage = 0;
    host.tell(trigger.object, "trigger", {attacker});
    if (entities[id].once) deleteEntity(host, id);
}

}  // namespace

void strikeEntities(World& world, const Harm& harm, Vec3 from, EntityId struck) {
    Backstage& backstage = *world.backstage;
    if (struck < backstage.entities.size() && backstage.entities[struck].canBeDamaged)
        addInjury(backstage, {struck, harm});
    for (const EntityId id : world.level->screenplay->damageTriggers) {
        if (id >= backstage.entities.size()) return;
        const Entity& trigger = backstage.entities[id];
        if (trigger.role == Role::Damage && feels(trigger, harm.means) &&
            enterExtent(extentOf(trigger, world.level->set),
                        placementOf(backstage, trigger, world.staging.nowMs), from,
                        harm.point + harm.direction))
            addInjury(backstage, {id, harm});
    }
}

void blastEntities(World& world, Harm harm, const assets::Explosion& figures, EntityId source) {
    Backstage& backstage = *world.backstage;
    const auto radius = static_cast<float>(figures.radius);
    for (const Entity& entity : backstage.entities) {
        const bool listens = entity.role == Role::Damage ? feels(entity, harm.means) : entity.canBeDamaged;
        if (!listens || entity.look.id == source) continue;
        const Transform placement = placementOf(backstage, entity, world.staging.nowMs);
        const Bounds extent = extentOf(entity, world.level->set);
        const Bounds box = extent.empty() ? Bounds{placement.origin, placement.origin}
                                          : collision::placeBox(extent, placement);
        const Vec3 nearest = glm::clamp(harm.point, box.mins, box.maxs);
        const float distance = glm::distance(nearest, harm.point);
        if (distance >= radius) continue;
        // Its own clip brushes may reach a little beyond it.
        const auto isInSight = [&](Vec3 point) {
            const collision::Trace trace =
                world.space().without(source).traceRay(harm.point, point, assets::contents::solid);
            return !trace.hit() || glm::distance(glm::clamp(trace.end, box.mins, box.maxs), trace.end) < 4;
        };
        if (!isInSight(nearest) && !isInSight(box.centre())) continue;
        harm.damage = glm::mix(static_cast<float>(figures.innerDamage),
                               static_cast<float>(figures.outerDamage), distance / radius);
        harm.direction = normalizeOrZero(box.centre() - harm.point);
        if (harm.damage >= 1) addInjury(backstage, {entity.look.id, harm});
    }
}

void noteBlows(Backstage& backstage, std::span<const Event> events) {
    for (const Event& blow : events) {
        if (blow.kind != EventKind::Damage && blow.kind != EventKind::Kill) continue;
        addInjury(backstage, {blow.target,
                              {meansOf(blow), blow.actor, static_cast<float>(blow.damage), blow.from},
                              blow.kind == EventKind::Kill});
    }
}

// What the scripts do about these waits for the next frame, so a row of barrels goes up one by one.
void tellInjuries(ScriptHost& host) {
    std::vector<Injury>& injuries = host.backstage.injuries;
    const size_t count = injuries.size();
    for (size_t index = 0; index < count; ++index) {
        const Injury injury = injuries[index];
        if (injury.victim >= firstEntity) {
            tellEntity(host, injury);
        } else if (!injury.fatal) {
            tellDamage(host, injury);
        } else if (host.backstage.guests[injury.victim].exists()) {
            host.callBack("playerdied", host.objectOf(injury.victim), {host.playerOf(injury.harm.attacker)});
        }
    }
    injuries.erase(injuries.begin(), injuries.begin() + static_cast<ptrdiff_t>(count));
}

}  // namespace oiw::sim

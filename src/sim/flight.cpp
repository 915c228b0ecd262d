#include "sim/flight.h"

#include <algorithm>

#include "sim/capsule.h"
#include "sim/helicopter.h"
#include "sim/scripts/scripts.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

constexpr float steepestRest = 0.7F;  // the normal's z

struct Contact {
    collision::Trace trace;
    Slot player = nobody;
    assets::SurfaceType surface = assets::SurfaceType::Default;
    bool helicopter = false;
};

// What is thrown or guided passes through the sky, and comes back. What sticks passes through players, unless
// it sticks to them too.
Contact findContact(const World& world, const LiveThing& thing, const assets::Weapon& weapon, Vec3 end) {
    constexpr float bodyRadius = 11;
    const bool rocket = thing.kind == ThingKind::Missile && isRocket(weapon) && thing.homing == Homing::None;
    const uint32_t mask = assets::contents::blocksMissiles & (rocket ? ~0U : ~assets::contents::sky);
    Contact contact{world.space().traceRay(thing.origin, end, mask)};
    contact.surface = assets::surfaceType(contact.trace.surfaceFlags);
    const bool passes =
        weapon.projectile.stickiness != assets::Stickiness::None && !weapon.projectile.sticksToPlayers;
    if (thing.kind != ThingKind::Missile || passes) return contact;

    const Vec3 direction = normalizeOrZero(end - thing.origin);
    float nearest = glm::distance(thing.origin, contact.trace.end);
    if (const auto distance = hitHelicopter(world, thing.owner, thing.origin, direction);
        distance && *distance < nearest && weapon.projectile.explodesOnImpact)
        return {{.fraction = 0, .end = thing.origin + direction * *distance, .normal = -direction},
                nobody,
                assets::SurfaceType::Metal,
                true};
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        const PlayerState& state = world.players[slot].state;
        if (!world.players[slot].present || !state.alive || slot == thing.owner) continue;
        const Capsule body{state.origin + Vec3{0, 0, bodyRadius},
                           state.origin + Vec3{0, 0, std::max(state.eyeHeight - 2, bodyRadius)}, bodyRadius};
        const auto distance = enterCapsule(body, thing.origin, direction);
        if (!distance || *distance == 0 || *distance >= nearest) continue;
        nearest = *distance;
        const Vec3 point = thing.origin + direction * std::max(nearest - collision::surfaceGap, 0.0F);
        contact = {
            {.fraction = 0, .end = point, .normal = normalizeOrZero(point - nearestOnAxis(body, point))},
            slot,
            assets::SurfaceType::Flesh};
    }
    return contact;
}

// Flat on the surface, and as near to facing its own yaw as that allows.
Angles lyingOn(Vec3 normal, float yaw) {
    Vec3 left = normalizeOrZero(glm::cross(normal, flatForward(yaw)));
    if (left == Vec3{0}) left = flatForward(yaw + 90);
    return anglesOf(Axes{glm::cross(left, normal), left, normal});
}

void comeToRest(LiveThing& thing, const assets::Weapon& weapon) {
    thing.resting = true;
    thing.velocity = Vec3{0};
    thing.angles = lyingOn(thing.normal, thing.angles.yaw);
    const bool onItsSide =
        thing.kind == ThingKind::Gun || weapon.projectile.stickiness == assets::Stickiness::None;
    if (onItsSide) thing.angles.roll = wrapDegrees(thing.angles.roll + 90);
}

// It keeps a share of its speed that goes from the surface's parallel figure to its perpendicular one, as the
// hit gets squarer.
void bounceOff(LiveThing& thing, const assets::Weapon& weapon, const Contact& contact) {
    constexpr float restingSpeed = 20;
    const assets::Projectile& figures = weapon.projectile;
    const bool floor = contact.player == nobody && thing.normal.z >= steepestRest;
    const bool missile = thing.kind == ThingKind::Missile;
    const bool sticks = missile && figures.stickiness != assets::Stickiness::None;
    const float into = glm::dot(thing.velocity, thing.normal);
    if ((floor && (sticks || !missile)) || (sticks && figures.stickiness == assets::Stickiness::All)) {
        comeToRest(thing, weapon);
        return;
    }
    if (sticks || !missile) {
        // It drops down the wall.
        thing.velocity = thing.normal * restingSpeed;
        return;
    }
    const auto surface = static_cast<size_t>(contact.surface);
    const float squareness = std::min(glm::abs(into) / std::max(glm::length(thing.velocity), 1e-3F), 1.0F);
    thing.velocity =
        (thing.velocity - thing.normal * (2 * into)) *
        glm::mix(figures.parallelBounce[surface], figures.perpendicularBounce[surface], squareness);
    if (floor && glm::length(thing.velocity) < restingSpeed) comeToRest(thing, weapon);
}

void stickTo(const World& world, Slot slot, LiveThing& thing) {
    const PlayerState& host = world.players[slot].state;
    thing.stuckTo = slot;
    thing.stuckAt = toAxes({.yaw = host.view.yaw}).toLocal(thing.origin - host.origin);
    thing.resting = true;
    thing.velocity = Vec3{0};
}

void tumble(LiveThing& thing, const assets::Weapon& weapon) {
    constexpr float spinDegrees = 720 * tickSeconds;
    if (thing.kind != ThingKind::Missile) return;
    if (weapon.type == assets::WeaponType::Projectile && !thing.dud) {
        const Angles heading = toAngles(thing.velocity);
        thing.angles = {wrapDegrees(heading.pitch), wrapDegrees(heading.yaw)};
    } else if (weapon.projectile.spins || thing.dud) {
        thing.angles.pitch = wrapDegrees(thing.angles.pitch + spinDegrees);
        thing.angles.roll = wrapDegrees(thing.angles.roll + spinDegrees / 3);
    }
}

}  // namespace

bool isRocket(const assets::Weapon& weapon) {
    return weapon.type == assets::WeaponType::Projectile &&
           weapon.weaponClass != assets::WeaponClass::Grenade;
}

bool fly(World& world, LiveThing& thing, Events& events) {
    constexpr float hurtingSpeed = 400;
    constexpr float audibleSpeed = 60;
    const assets::Weapon& weapon = world.level->weapons[thing.weapon];
    const bool missile = thing.kind == ThingKind::Missile;
    const bool falls = !missile || !isRocket(weapon) || thing.dud;
    const Vec3 fall{0, 0, falls ? -world.match.tuning.gravity * tickSeconds : 0};
    const Contact contact =
        findContact(world, thing, weapon, thing.origin + (thing.velocity + fall / 2.0F) * tickSeconds);
    const collision::Trace& trace = contact.trace;
    thing.flown = std::min(thing.flown + glm::distance(thing.origin, trace.end), maxCoordinate);
    thing.origin = trace.end;
    thing.velocity = glm::clamp(thing.velocity + fall, -maxThingSpeed, maxThingSpeed);
    tumble(thing, weapon);
    const bool outside = thing.origin != glm::clamp(thing.origin, -maxCoordinate, maxCoordinate);
    if (outside || thing.origin.z < world.level->voidZ ||
        (!falls && (trace.surfaceFlags & assets::surface_flags::sky) != 0))
        thing.present = false;
    if (!trace.hit() || !thing.present) return false;

    thing.normal = trace.allSolid ? Vec3{0, 0, 1} : glm::clamp(trace.normal, -1.0F, 1.0F);
    const bool strikes = missile && weapon.projectile.explodesOnImpact && !thing.dud;
    const bool armed = thing.flown >= static_cast<float>(weapon.projectile.activateDistance);
    const float speed = glm::length(thing.velocity);
    const Event blow{.actor = thing.owner,
                     .target = contact.player,
                     .weapon = thing.weapon,
                     .from = thing.origin,
                     .cause = DamageCause::Impact,
                     .thing = thing.id};
    const bool hurts = contact.player != nobody && speed >= hurtingSpeed && !thing.dud;
    if (!strikes || !armed) {
        thing.dud = thing.dud || strikes;
        if (speed > audibleSpeed && thing.kind != ThingKind::Residue) {
            events.push_back({.kind = EventKind::Bounce,
                              .actor = thing.owner,
                              .weapon = thing.weapon,
                              .to = thing.origin,
                              .normal = thing.normal,
                              .surface = contact.surface});
        }
        trace.allSolid ? comeToRest(thing, weapon) : bounceOff(thing, weapon, contact);
        if (contact.player != nobody && weapon.projectile.sticksToPlayers)
            stickTo(world, contact.player, thing);
    }
    if (contact.helicopter && strikes && armed)
        damageHelicopter(world, thing.owner,
                         static_cast<float>(weapon.damage + weapon.projectile.explosion.innerDamage), false,
                         thing.origin, events);
    if (missile && speed >= hurtingSpeed && trace.owner != noEntity) {
        const Harm harm{Means::Impact, thing.owner, static_cast<float>(weapon.damage), thing.origin,
                        -thing.normal};
        strikeEntities(world, harm, thing.origin, trace.owner);
    }
    if (hurts) hurt(world, blow, static_cast<float>(weapon.damage), events);
    return strikes && armed;
}

}  // namespace oiw::sim

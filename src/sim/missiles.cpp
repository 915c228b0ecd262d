#include "sim/missiles.h"

#include <algorithm>
#include <utility>

#include "sim/blasts.h"
#include "sim/bullets.h"
#include "sim/capsule.h"
#include "sim/flight.h"
#include "sim/homing.h"
#include "sim/residues.h"
#include "sim/streaks.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

constexpr int gunLifeMs = 60000;
constexpr int dudLifeMs = 8000;

LiveThing& addMissile(World& world, Slot owner, WeaponId id, Vec3 origin, Vec3 velocity, int fuseMs) {
    constexpr int usualLifeMs = 30000;
    const assets::Weapon& weapon = world.level->weapons[id];
    const PlayerState& state = world.players[owner].state;
    LiveThing& missile = world.add({.weapon = id,
                                    .owner = owner,
                                    .origin = origin,
                                    .velocity = glm::clamp(velocity, -maxThingSpeed, maxThingSpeed),
                                    .angles = {.yaw = state.view.yaw}});
    if (weapon.type == assets::WeaponType::Projectile) {
        missile.fuseMs =
            weapon.projectile.lifeSeconds > 0 ? toMs(weapon.projectile.lifeSeconds) : usualLifeMs;
    } else if (weapon.projectile.timed || isGrenade(weapon)) {
        missile.fuseMs = fuseMs > 0 ? fuseMs : std::max(weapon.times.fuse, 1);
    }
    return missile;
}

uint32_t factsOfThrow(const World& world, Slot owner, const Shot& shot) {
    constexpr int cookingMs = 1000;
    if (shot.found) return world.players[owner].feats.holdsEnemysGrenade ? fact::thrownBack : 0;
    const int heldMs = world.level->weapons[shot.weapon].times.fuse - shot.fuseMs;
    return shot.fuseMs > 0 && heldMs >= cookingMs ? fact::cooked : 0;
}

void trip(LiveThing& thing) {
    constexpr int delayMs = 100;
    thing.tripped = true;
    thing.fuseMs = delayMs;
}

// An enemy who moves within 70 degrees of straight ahead, from 20 to 192 inches away, and in sight.
bool tripsClaymore(const World& world, const LiveThing& mine, Slot slot) {
    constexpr float radius = 192;
    constexpr float nearest = 20;
    const PlayerState& state = world.players[slot].state;
    const Vec3 middle = state.origin + Vec3{0, 0, std::min(32.0F, state.eyeHeight)};
    const Vec3 offset = middle - mine.origin;
    if (!state.alive || glm::length(Vec2{offset}) > radius || glm::abs(offset.z) > radius) return false;
    const float ahead = glm::dot(offset, flatForward(mine.angles.yaw));
    return ahead >= nearest && ahead > glm::length(offset) * cosDegrees(70) &&
           glm::dot(state.velocity, state.velocity) >= 10 && world.areEnemies(mine.owner, slot) &&
           !world.space().blocks(mine.origin + Vec3{0, 0, 8}, middle, assets::contents::solid);
}

void watchForEnemies(const World& world, LiveThing& mine) {
    constexpr int graceMs = 750;
    for (Slot slot = 0; slot < maxPlayers && !mine.tripped; ++slot) {
        if (!world.players[slot].present || !tripsClaymore(world, mine, slot)) continue;
        mine.tripped = true;
        mine.fuseMs = graceMs;
    }
}

// It leaps for any enemy in sight who is not on a floor below, and bursts at the height of a head.
void watchAllRound(const World& world, LiveThing& mine, float radius) {
    constexpr float leapSpeed = 296;
    constexpr int leapMs = 450;
    for (Slot slot = 0; slot < maxPlayers && !mine.tripped; ++slot) {
        const PlayerState& state = world.players[slot].state;
        const Vec3 offset = state.origin - mine.origin;
        if (!state.alive || glm::length(Vec2{offset}) > radius || offset.z < -24 || offset.z > 36 ||
            !world.areEnemies(mine.owner, slot) ||
            world.space().blocks(mine.origin + Vec3{0, 0, 12}, state.eye(), assets::contents::solid))
            continue;
        mine.tripped = true;
        mine.fuseMs = leapMs;
        mine.resting = false;
        mine.velocity = {0, 0, leapSpeed};
    }
}

// It falls from one who dies.
void followHost(const World& world, LiveThing& missile) {
    const Player& host = world.players[missile.stuckTo];
    if (!host.present || !host.state.alive) {
        missile.stuckTo = nobody;
        missile.resting = false;
        return;
    }
    Vec3 offset = toAxes({.yaw = host.state.view.yaw}).toWorld(missile.stuckAt);
    offset.z = std::min(offset.z, host.state.eyeHeight);
    missile.origin = glm::clamp(host.state.origin + offset, -maxCoordinate, maxCoordinate);
}

void advanceMissile(World& world, LiveThing& missile, Events& events) {
    const bool burntOut = missile.fuseMs > 0 && missile.fuseMs <= tickMs;
    const int triggerRadius = world.level->weapons[missile.weapon].projectile.triggerRadius;
    countDown(missile.fuseMs);
    if (missile.stuckTo != nobody) followHost(world, missile);
    if (missile.homing != Homing::None && !missile.resting && !missile.dud) steerMissile(world, missile);
    const bool struck = !missile.resting && fly(world, missile, events);
    if (!missile.present) return;
    if (missile.dud) {
        missile.present = missile.ageMs < dudLifeMs;
    } else if (burntOut || struck) {
        explode(world, missile, events);
    } else if (missile.resting && missile.weapon == world.level->arsenal.claymore) {
        watchForEnemies(world, missile);
    } else if (missile.resting && triggerRadius > 0) {
        watchAllRound(world, missile, static_cast<float>(triggerRadius));
    }
}

}  // namespace

void launchMissile(World& world, Slot owner, const Shot& shot, Events& events) {
    if (shot.dropped) {
        dropMissile(world, owner, shot.weapon, shot.fuseMs).facts = shot.found ? 0 : fact::neverThrown;
        return;
    }
    const assets::Weapon& weapon = world.level->weapons[shot.weapon];
    const assets::Projectile& figures = weapon.projectile;
    const bool thrown = weapon.type == assets::WeaponType::Grenade;
    const Vec3 direction = thrown ? toAxes(shot.aim).forward : scatter(shot, world.random);
    Vec3 velocity = direction * static_cast<float>(figures.speed);
    if (!isRocket(weapon)) {
        velocity += Vec3{0, 0, figures.upSpeed} +
                    flatForward(shot.aim.yaw) * static_cast<float>(figures.forwardSpeed);
        // Running adds to a throw, and never bends it.
        const Vec3 along = normalizeOrZero(velocity);
        velocity += along * glm::dot(world.players[owner].state.velocity, along);
    }
    // A variant's range is its missile's speed.
    const VariantId variant = weapon.sidearm ? shot.variant : VariantId{0};
    velocity *= variants()[variant].scale(Quality::Range);
    LiveThing& missile = addMissile(world, owner, shot.weapon, shot.from, velocity, shot.fuseMs);
    missile.variant = variant;
    missile.facts = factsOfThrow(world, owner, shot);
    if (figures.locksOn) startHoming(missile, weapon, world.players[owner].lock);
    events.push_back({.kind = EventKind::Launch, .actor = owner, .weapon = shot.weapon, .from = shot.from});
}

LiveThing& dropMissile(World& world, Slot owner, WeaponId weapon, int fuseMs) {
    const PlayerState& state = world.players[owner].state;
    return addMissile(world, owner, weapon, state.origin + Vec3{0, 0, std::min(state.eyeHeight, 28.0F)},
                      state.velocity * 0.5F, fuseMs);
}

void advanceThings(World& world, Events& events) {
    for (LiveThing& thing : world.things) {
        if (!thing.present) continue;
        thing.ageMs = std::min(thing.ageMs + tickMs, longestLifeMs);
        if (thing.kind == ThingKind::Missile) {
            advanceMissile(world, thing, events);
            continue;
        }
        if (thing.kind == ThingKind::Residue) {
            advanceResidue(world, thing, events);
            continue;
        }
        if (thing.kind == ThingKind::Jet || thing.kind == ThingKind::ClusterBomb) {
            advanceStrikeThing(world, thing, events);
            continue;
        }
        if (!thing.resting) fly(world, thing, events);
        thing.present = thing.present && thing.ageMs < (thing.kind == ThingKind::Gun ? gunLifeMs : smokeMs);
    }
}

bool isPlanted(const Thing& thing, const Level& level) {
    const assets::Weapon& weapon = level.weapons[thing.weapon];
    return thing.kind == ThingKind::Missile && weapon.type == assets::WeaponType::Grenade &&
           !weapon.projectile.timed && !isGrenade(weapon);
}

void detonateCharges(World& world, Slot owner) {
    for (LiveThing& thing : world.things) {
        if (thing.present && thing.kind == ThingKind::Missile && thing.owner == owner && !thing.tripped &&
            world.level->weapons[thing.weapon].projectile.hasDetonator)
            trip(thing);
    }
}

void setOff(World& world, LiveThing& thing, Slot by, uint32_t how, Events& events) {
    if (thing.tripped || (by != thing.owner && !world.areEnemies(by, thing.owner))) return;
    thing.facts = how;
    if (by != thing.owner) {
        thing.facts |= fact::enemysCharge;
        thing.formerOwner = std::exchange(thing.owner, by);
        events.push_back(notice(Notice::Disarmed, by));
    }
    trip(thing);
}

void shootPlanted(World& world, Slot shooter, Vec3 from, Vec3 to, bool pierced, Events& events) {
    constexpr float radius = 7;
    for (LiveThing& thing : world.things) {
        if (!thing.present || !isPlanted(thing, *world.level)) continue;
        const Vec3 middle = thing.origin + thing.normal * 4.0F;
        if (glm::distance(middle, nearestOnAxis({from, to}, middle)) < radius)
            setOff(world, thing, shooter, pierced ? fact::shotThroughWall : 0, events);
    }
}

void removePlanted(World& world, Slot owner) {
    for (LiveThing& thing : world.things) {
        if (thing.present && thing.owner == owner && !thing.tripped && isPlanted(thing, *world.level))
            thing.present = false;
    }
}

void removeMissiles(World& world, Slot owner) {
    for (LiveThing& thing : world.things) thing.present = thing.present && thing.owner != owner;
}

}  // namespace oiw::sim

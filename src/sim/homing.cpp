#include "sim/homing.h"

#include <algorithm>

#include "sim/helicopter.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

// The heading after a turn of at most `radians`, which are few.
Vec3 turnedTowards(Vec3 heading, Vec3 wanted, float radians) {
    if (glm::distance(heading, wanted) <= radians) return wanted;
    Vec3 aside = normalizeOrZero(wanted - heading * glm::dot(wanted, heading));
    if (aside == Vec3{0}) aside = normalizeOrZero(glm::cross(heading, Vec3{1, 0, 0}));
    return normalizeOrZero(heading + aside * radians);
}

// Where the two will meet, if neither changes its speed.
Vec3 meetingPlace(const Helicopter& craft, Vec3 from, float speed) {
    constexpr float longestSeconds = 1.5F;
    Vec3 place = craft.origin;
    for (int guess = 0; guess < 3; ++guess)
        place = craft.origin + craft.velocity * std::min(glm::distance(from, place) / speed, longestSeconds);
    return place;
}

// It climbs slowly, and gathers speed for the strike only once it points at its goal.
Vec3 velocityUnderPower(const LiveThing& missile, Vec3 heading, Vec3 wanted, float speed) {
    constexpr float radiansInTick = 1.745F * tickSeconds;  // 100 degrees a second
    const bool strikes = missile.homing != Homing::AbovePlace && glm::dot(heading, wanted) > cosDegrees(15);
    return turnedTowards(heading, wanted, radiansInTick) *
           (strikes ? approach(speed, 6000, 3000) : approach(speed, 1000, speed < 1000 ? 300 : 3000));
}

}  // namespace

void startHoming(LiveThing& missile, const assets::Weapon& weapon, const Lock& lock) {
    if (lock.stage != LockStage::Locked) return;
    missile.homing = lock.onHelicopter ? Homing::Helicopter : Homing::AbovePlace;
    missile.place = lock.place;
    if (attacksFromAbove(weapon))
        missile.velocity.z = std::clamp(missile.velocity.z + static_cast<float>(weapon.projectile.upSpeed),
                                        -maxThingSpeed, maxThingSpeed);
}

void steerMissile(const World& world, LiveThing& missile) {
    constexpr float ceiling = 3000;
    constexpr float turningRoom = 700;
    const assets::Weapon& weapon = world.level->weapons[missile.weapon];
    const Helicopter* craft = hostileHelicopter(world, missile.owner);
    if (missile.homing == Homing::Helicopter && craft == nullptr) {
        missile.homing = Homing::None;
        return;
    }
    // Such a one is tossed from its tube, and its motor lights later.
    if (attacksFromAbove(weapon) && missile.ageMs < weapon.projectile.ignitionDelay) {
        missile.velocity.z -= world.match.tuning.gravity * tickSeconds;
        return;
    }

    const Vec3 summit = missile.place + Vec3{0, 0, ceiling};
    if (missile.homing == Homing::AbovePlace && glm::distance(missile.origin, summit) < turningRoom)
        missile.homing = Homing::Place;
    const float speed = std::max(glm::length(missile.velocity), 1.0F);
    const Vec3 goal = missile.homing == Homing::Helicopter   ? meetingPlace(*craft, missile.origin, speed)
                      : missile.homing == Homing::AbovePlace ? summit
                                                             : missile.place;
    const Vec3 heading = missile.velocity / speed;
    const Vec3 wanted = normalizeOrZero(goal - missile.origin);
    missile.velocity =
        attacksFromAbove(weapon)
            ? velocityUnderPower(missile, heading, wanted, speed)
            : turnedTowards(heading, wanted, weapon.projectile.maxSteering * tickSeconds / speed) * speed;
}

}  // namespace oiw::sim

// Bullets. Part of `step`. Targets are taken from `viewTimeMs`, so that what the player saw is
// what is hit.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

// A weapon's damage at a distance, before the multiplier for where it hits.
float damageAtRange(const assets::Weapon& weapon, float distance);

// A direction within the shot's cone.
Vec3 scatter(const Shot& shot, base::Random& random);

// Each of the weapon's pellets. Whoever they hit takes them as one blow.
void fireBullets(World& world, Slot shooter, const Shot& shot, int64_t viewTimeMs, Events& events);

// Within the range that an Event may hold.
inline Vec3 legalNormal(Vec3 normal) {
    return glm::clamp(normal, -1.0F, 1.0F);
}

}  // namespace oiw::sim

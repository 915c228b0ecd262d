// Bullets, damage and death. Part of `step`.
#pragma once

#include "sim/run_command.h"
#include "sim/world.h"

namespace oiw::sim {

// A weapon's damage at a distance, before the multiplier for where it hits.
float damageAtRange(const assets::Weapon& weapon, float distance);

// Targets are taken from `viewTimeMs`, so that what the shooter saw is what is hit.
void fireBullet(World& world, Slot shooter, const Shot& shot, int64_t viewTimeMs, std::vector<Event>& events);

// Applies a Damage event, and adds it and any Kill to `events`.
void hurt(World& world, Event blow, std::vector<Event>& events);

// Damage that no other player did.
void hurtSelf(World& world, Slot slot, int damage, DamageCause cause, std::vector<Event>& events);

void regenerate(Player& player);

BodyPose poseOf(const PlayerState& state);

}  // namespace oiw::sim

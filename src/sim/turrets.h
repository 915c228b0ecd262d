// A map's mounted guns. Nothing records who has one but the gunner's own state, so a gun is free as soon as
// they die, leave or change sides.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "assets/entities.h"
#include "assets/weapon.h"
#include "collision/space.h"
#include "sim/player_state.h"

namespace oiw::assets {
class Library;
}

namespace oiw::sim {

struct Level;
struct Turn;

// The bone that the gun turns about, and the place of the gunner's eye.
inline constexpr std::string_view turretPivotTag = "tag_aim";
inline constexpr std::string_view turretEyeTag = "tag_player";

struct Turret {
    std::string model;
    Transform placement;
    WeaponId weapon = 0;
    Angles rest;
    Vec3 pivot{0};
    Vec3 eye{-26, 0, 8};  // from the pivot, along the gun
    float leftArc = 0;
    float rightArc = 0;
    float topArc = 0;
    float bottomArc = 0;
};

// Of a misc_turret or misc_mg42. Nothing if its weapon is not among `weapons`.
std::optional<Turret> makeTurret(const assets::Entity& entity, const Transform& placement,
                                 const assets::Library& library, std::span<const assets::Weapon> weapons);

// Whether a player stands behind the gun, within reach of it.
bool canReach(const Turret& turret, const PlayerState& state, const collision::Space& world);

void mountTurret(PlayerState& state, uint8_t turret, const Level& level);
void leaveTurret(PlayerState& state, const Level& level);

// Puts the gunner's eye where their view needs it.
void lookAlongTurret(PlayerState& state, const Level& level);

// Keeps the gunner behind the gun, or lets them go.
void manTurret(Turn& turn);

}  // namespace oiw::sim

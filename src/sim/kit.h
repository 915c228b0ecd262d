// Filling a player's holsters, and keeping count of their ammunition.
#pragma once

#include <optional>

#include "sim/level.h"
#include "sim/player_state.h"

namespace oiw::sim {

// The share of full speed that a class has with that first gun.
float classSpeedOf(const assets::Weapon& primary);

// Gives a new life its perks and weapons. Without a class, it gets the level's starting kit.
void outfit(PlayerState& state, const std::optional<Loadout>& chosen, const Level& level);

// With its starting ammunition, or with all that it can have.
Carried freshWeapon(WeaponId id, const Level& level, bool brimming = false);

// Puts a weapon in a holster, with a fresh launcher if it has one.
void stow(WeaponState& gun, Holster holster, const Carried& carried, const Level& level);

// Changes the reserve of every carried weapon that takes this one's ammunition.
void setReserve(WeaponState& gun, WeaponId weapon, int reserve, const Level& level);

// The first holster whose weapon takes this one's ammunition.
std::optional<Holster> findAmmunition(const WeaponState& gun, WeaponId weapon, const Level& level);

constexpr Holster launcherOf(Holster gun) {
    return gun == Holster::Primary ? Holster::PrimaryLauncher : Holster::SecondaryLauncher;
}

// What the equipment button would bring up: the last gun's launcher, or else the equipment.
inline Holster equipmentOf(const WeaponState& gun) {
    return gun[launcherOf(gun.lastGun)].exists() ? launcherOf(gun.lastGun) : Holster::Equipment;
}

}  // namespace oiw::sim

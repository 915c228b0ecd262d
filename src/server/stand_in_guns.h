// What takes the place of another game's gun: in a class where the match lacks it, and to the eye and the ear
// of a player who lacks its game.
#pragma once

#include <span>

#include "assets/library.h"
#include "assets/weapon.h"
#include "sim/limits.h"

namespace oiw::server {

// The likest of `weapons` that a class can hold in the same place without giving up a perk for it, and that
// is not `taken`. Or noWeapon.
sim::WeaponId nearestInClass(const assets::Weapon& wanted, std::span<const assets::Weapon> weapons,
                             sim::WeaponId taken = sim::noWeapon);

// Gives `gun` the models, animations, sounds, effects and pictures of the likest of `weapons`, and a title
// made from its name. Its figures stay, here and below.
void dressAsNearest(assets::Weapon& gun, std::span<const assets::Weapon> weapons);

// Then gives it those of `own` that the library has. Without the model that is held, or its
// pose, nothing but the title.
void dressAsItself(assets::Weapon& gun, assets::Weapon own, const assets::Library& library);

// "AK47 REFLEX" for "t5:ak47_reflex_mp".
std::string titleOfGunName(std::string_view name);

}  // namespace oiw::server

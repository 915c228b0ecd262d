// The weapons of other games in a career. Their references have the game's namespace, as in "t5:ak47". They
// are always open, and what is stored of them needs no table, so it outlasts their game's install.
#pragma once

#include "assets/gun_catalogue.h"
#include "assets/weapon.h"
#include "profile/tables.h"

namespace oiw::profile {

// The groups of those that are no guns. Equipment has that of the first perk.
inline constexpr std::string_view fragGroup = "frag";
inline constexpr std::string_view specialGroup = "special";

// "t5" of "t5:ak47". Empty for what is CoD4's.
std::string_view gameOf(std::string_view reference);

// A camouflage's reference is its number, as in "camo7".
Armoury armouryOf(const assets::GunCatalogue& catalogue);
// 0 for any other word.
int numberOfOtherCamo(std::string_view word);

// That of the item that a weapon of another game counts for. A launcher counts for its rifle.
std::string referenceOfOther(const assets::Weapon& weapon);

// "AK47" of "t5:ak47": what is shown while its game's own name for it is not at hand.
std::string titleOfReference(std::string_view reference);

}  // namespace oiw::profile

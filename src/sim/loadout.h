// A class: what a player spawns with.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/limits.h"
#include "sim/perks.h"
#include "sim/variants.h"

namespace oiw::assets {
class Library;
struct Weapon;
}  // namespace oiw::assets

namespace oiw::sim {

struct Level;

struct Loadout {
    WeaponId primary = 0;
    WeaponId secondary = noWeapon;
    WeaponId equipment = noWeapon;
    WeaponId special = noWeapon;  // a flash, stun or smoke grenade
    uint8_t camo = 0;             // of the primary
    Perks perks;
    std::array<VariantId, 2> variants{};  // of the two guns
    WeaponId frag = noWeapon;             // in the place of the usual one

    bool operator==(const Loadout&) const = default;
};

struct NamedClass {
    std::string_view name;  // as the `class` command takes it
    std::string_view title;
    Loadout loadout;
};

// Why CoD4's rules forbid it, or nothing.
std::string_view faultOf(const Loadout& loadout, std::span<const assets::Weapon> weapons);

// The five of the table of classes, but for any that needs a weapon which is not among `weapons`.
std::vector<NamedClass> findClasses(const assets::Library& library, std::span<const assets::Weapon> weapons);

// One of the level's classes by its name or number, or the parts of a new one:
//
//     m4 reflex silencer variant7 woodland usp c4 smoke stopping_power martyrdom
//
// Attachments and a variant follow their gun. Throws for an unknown word, and for a class that the rules
// forbid.
Loadout parseLoadout(std::span<const std::string_view> words, const Level& level);

}  // namespace oiw::sim

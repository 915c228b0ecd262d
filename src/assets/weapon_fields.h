// The one list that ties a Weapon's members to their keys in weapon files. Zones, weapon files and
// checking all go by it.
#pragma once

#include <span>
#include <variant>

#include "assets/weapon.h"

namespace oiw::assets {

struct WeaponField {
    // Milliseconds, which a file gives as seconds.
    struct Time {
        int* value;
    };
    // An enumeration, which a file gives as one of `words`.
    struct Word {
        uint8_t* value;
        std::span<const char* const> words;
    };

    std::string key;
    std::variant<std::string*, int*, float*, bool*, Time, Word, std::vector<std::string>*,
                 std::vector<NoteSound>*>
        member;
};

// As a weapon file has it.
std::string_view wordOf(WeaponClass weaponClass);

enum class WeaponKeySet : uint8_t { Cod4, All };

// All but the name, with CoD4's first. They point into `weapon`.
std::vector<WeaponField> fieldsOf(Weapon& weapon, WeaponKeySet keys = WeaponKeySet::All);
// Those of one set of animations.
std::vector<WeaponField> fieldsOf(WeaponAnimations& animations);

// The weapons that it names, and that a match needs with it: its alternate, and its bipod's mounts.
std::vector<std::string> companionsOf(const Weapon& weapon);

}  // namespace oiw::assets

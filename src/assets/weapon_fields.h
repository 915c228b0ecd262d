// The one list that ties a Weapon's members to their keys in CoD4's weapon files. Zones, weapon files and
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

// All but the name. They point into `weapon`.
std::vector<WeaponField> fieldsOf(Weapon& weapon);

}  // namespace oiw::assets

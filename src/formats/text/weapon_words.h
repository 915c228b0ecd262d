// The words of later games' weapons that CoD4 lacks, such as the class "sniper".
#pragma once

#include <optional>
#include <string_view>

#include "assets/weapon_fields.h"

namespace oiw::formats {

// The number of the word among the field's or, for a later game's, of the nearest that CoD4 has.
std::optional<uint8_t> numberOfWeaponWord(std::string_view key, const assets::WeaponField::Word& field,
                                          std::string_view word);

}  // namespace oiw::formats

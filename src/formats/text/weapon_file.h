// Weapon files, as in weapons/mp/: an info string of the keys in assets/weapon_fields.h, with times in
// seconds.
#pragma once

#include <string_view>

#include "assets/weapon.h"

namespace oiw::formats {

// Keys that it does not know are passed over, and what it does not give keeps its default.
assets::Weapon readWeaponFile(std::string_view file, std::string name, std::string_view sourceName);
// One of World at War, Black Ops or Modern Warfare 2, with their keys too. `name` has no namespace.
assets::Weapon readLaterWeaponFile(std::string_view file, std::string name, std::string_view sourceName);
std::string writeWeaponFile(const assets::Weapon& weapon);

}  // namespace oiw::formats

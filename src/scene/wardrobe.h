// Which soldiers a team is made of, and which of them goes with a gun.
#pragma once

#include "assets/library.h"
#include "assets/weapon.h"
#include "scene/asset_names.h"
#include "sim/set.h"

namespace oiw::scene {

// The set that the map's zone holds most of. Failing that, the one that its script or the table of maps
// names, or else the desert's.
const names::Wardrobe& wardrobeOf(const assets::Library& library, const sim::Set& set, std::string_view map,
                                  sim::Team team);

// An index into a wardrobe. Nothing for a weapon that is no primary, such as a pistol.
std::optional<size_t> bodyTypeOf(const assets::Library& library, const assets::Weapon& weapon);

// The outfit of that type, unless the game has only the wardrobe's first.
const names::Outfit& outfitOf(const assets::Library& library, const names::Wardrobe& wardrobe, size_t type);

}  // namespace oiw::scene

// Which variants each gun has. Supply drops hold these, and a match allows no others.
#pragma once

#include <array>
#include <string_view>

#include "sim/variants.h"

namespace oiw::sim {

// Two of each rarity, by rising rarity. `gun` is a table's reference or a weapon's name: "m4", "m4_acog_mp".
std::array<VariantId, 8> variantsOf(std::string_view gun);

// 0, the gun as it comes, is every gun's.
bool hasVariant(std::string_view gun, VariantId variant);

}  // namespace oiw::sim

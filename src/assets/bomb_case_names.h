// The weapons that a player holds while planting a bomb, and while defusing one.
#pragma once

#include <array>
#include <string_view>

namespace oiw::assets {

// All four games name them so.
inline constexpr std::array<std::string_view, 2> bombCases{"briefcase_bomb_mp", "briefcase_bomb_defuse_mp"};
// What the library calls those of the game that the map is from.
inline constexpr std::array<std::string_view, 2> bombCasesOfMap{"*map:briefcase_bomb_mp",
                                                                "*map:briefcase_bomb_defuse_mp"};
// And the model that its scripts put in the hand of one who works at the bomb.
inline constexpr std::string_view bombOfMap = "*map:bomb";

}  // namespace oiw::assets

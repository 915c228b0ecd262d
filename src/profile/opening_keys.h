// The numbers that a profile is given on being opened, before it has been played.
#pragma once

#include <string_view>

namespace oiw::profile {

inline constexpr std::string_view luckKey = "drop_seed";
inline constexpr std::string_view unlocksKey = "unlock_everything";

}  // namespace oiw::profile

// Every asset that the HUD asks for by name. A weapon names its own kill icon.
// Names that start with oiw_ are the base pack's alone; the rest are the retail game's.
#pragma once

#include <array>
#include <string_view>

namespace oiw::ui::names {

inline constexpr std::array<std::string_view, 4> fonts{"fonts/smallFont", "fonts/normalFont", "fonts/bigFont",
                                                       "fonts/extraBigFont"};

// Materials.
inline constexpr std::string_view hitMarker = "damage_feedback";
inline constexpr std::string_view hitDirection = "hit_direction";
inline constexpr std::string_view lowHealth = "overlay_low_health";
inline constexpr std::string_view headshot = "killiconheadshot";
inline constexpr std::string_view suicide = "killiconsuicide";
inline constexpr std::string_view falling = "killiconfalling";
inline constexpr std::string_view shade = "oiw_hud_shade";
inline constexpr std::string_view friendMarker = "oiw_hud_friend";
inline constexpr std::array<std::string_view, 2> badges{"oiw_faction_allies", "oiw_faction_axis"};

}  // namespace oiw::ui::names

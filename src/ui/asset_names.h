// Every asset that the HUD asks for by name. A weapon names its own kill icon.
#pragma once

#include <array>

#include "assets/asked_name.h"

namespace oiw::ui::names {

using assets::AskedName;
using assets::Home;

inline constexpr std::array<AskedName, 4> fonts{{{"font", "fonts/smallFont"},
                                                 {"font", "fonts/normalFont"},
                                                 {"font", "fonts/bigFont"},
                                                 {"font", "fonts/extraBigFont"}}};

inline constexpr AskedName hitMarker{"material", "damage_feedback"};
inline constexpr AskedName hitDirection{"material", "hit_direction"};
inline constexpr AskedName lowHealth{"material", "overlay_low_health"};
inline constexpr AskedName headshot{"material", "killiconheadshot"};
inline constexpr AskedName suicide{"material", "killiconsuicide"};
inline constexpr AskedName falling{"material", "killiconfalling"};
inline constexpr AskedName anyGun{"material", "oiw_killicon_rifle", Home::BasePack};
inline constexpr AskedName shade{"material", "oiw_hud_shade", Home::BasePack};
inline constexpr AskedName friendMarker{"material", "oiw_hud_friend", Home::BasePack};
inline constexpr std::array<AskedName, 2> badges{
    {{"material", "oiw_faction_allies", Home::BasePack}, {"material", "oiw_faction_axis", Home::BasePack}}};

inline constexpr std::array all{fonts[0],     fonts[1],  fonts[2],     fonts[3],  hitMarker,
                                hitDirection, lowHealth, headshot,     suicide,   falling,
                                anyGun,       shade,     friendMarker, badges[0], badges[1]};

}  // namespace oiw::ui::names

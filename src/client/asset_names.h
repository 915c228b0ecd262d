// Every asset that the client itself asks for by name.
#pragma once

#include <array>

#include "assets/asked_name.h"

namespace oiw::client::names {

using assets::AskedName;

inline constexpr AskedName goggles{"material", "nightvision_overlay_goggles"};
inline constexpr AskedName nightVision{"rawfile", "vision/default_night.vision"};
inline constexpr AskedName blastShock{"rawfile", "shock/frag_grenade_mp.shock"};
inline constexpr AskedName stunShock{"rawfile", "shock/concussion_grenade_mp.shock"};
inline constexpr AskedName flashShock{"rawfile", "shock/flashbang.shock"};
// A pad has a shake of our own where an install lacks this, so it is not among `all`.
inline constexpr std::string_view damageRumble = "damage_heavy";

inline constexpr AskedName lock{"material", "oiw_hud_lock", assets::Home::BasePack};
inline constexpr AskedName tick{"material", "oiw_hud_tick", assets::Home::BasePack};
inline constexpr AskedName crate{"material", "oiw_hud_crate", assets::Home::BasePack};

inline constexpr std::array all{goggles, nightVision, blastShock, stunShock, flashShock, lock, tick, crate};

}  // namespace oiw::client::names

// The assets that the simulation asks for by name.
#pragma once

#include <array>
#include <vector>

#include "assets/asked_name.h"

namespace oiw::sim::names {

using assets::AskedName;

inline constexpr AskedName rifle{"weapon", "ak47_mp"};
inline constexpr AskedName pistol{"weapon", "beretta_mp"};
inline constexpr AskedName frag{"weapon", "frag_grenade_mp"};
inline constexpr AskedName martyrdom{"weapon", "frag_grenade_short_mp"};
inline constexpr AskedName flash{"weapon", "flash_grenade_mp"};
inline constexpr AskedName stun{"weapon", "concussion_grenade_mp"};
inline constexpr AskedName claymore{"weapon", "claymore_mp"};
inline constexpr AskedName briefcase{"weapon", "briefcase_bomb_mp"};
inline constexpr AskedName bomblet{"weapon", "artillery_mp"};
inline constexpr AskedName cannon{"weapon", "cobra_20mm_mp"};
inline constexpr AskedName rocket{"weapon", "cobra_ffar_mp"};
// Nobody carries these, but the rules need them.
inline constexpr std::array ruleWeapons{briefcase, bomblet, cannon, rocket};

inline constexpr AskedName penetration{"rawfile", "info/bullet_penetration_mp"};
inline constexpr std::string_view classTable = "mp/classTable.csv";

// It names all of a body's animations. A family that has the first is taken to have the rest.
inline constexpr AskedName playerScript{"rawfile", "mp/playeranim.script"};
inline constexpr AskedName standing{"xanim", "pb_stand_alert"};
// All soldiers have one skeleton, so the base pack's copy of this body stands for them.
inline constexpr AskedName body{"xmodel", "body_mp_usmc_assault", assets::Home::MapZones};
inline constexpr std::string_view bodyPrefix = "body_mp_";

// Seven up on to a ledge, by rising height, and three down from the top of a wall.
inline constexpr std::array<std::string_view, 10> mantles{
    "mp_mantle_up_21", "mp_mantle_up_27", "mp_mantle_up_33",    "mp_mantle_up_39",    "mp_mantle_up_45",
    "mp_mantle_up_51", "mp_mantle_up_57", "mp_mantle_over_low", "mp_mantle_over_mid", "mp_mantle_over_high"};

inline std::vector<AskedName> all() {
    std::vector<AskedName> names{rifle, pistol,   frag,        martyrdom,    flash,
                                 stun,  claymore, penetration, playerScript, standing};
    names.insert(names.end(), ruleWeapons.begin(), ruleWeapons.end());
    for (const std::string_view mantle : mantles) names.push_back({"xanim", mantle});
    return names;
}

}  // namespace oiw::sim::names

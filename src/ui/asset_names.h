// Every asset that the HUD asks for by name. A weapon names its own icons and reticle.
#pragma once

#include <array>
#include <utility>

#include "assets/asked_name.h"
#include "sim/perks.h"

namespace oiw::ui {

// clang-format off
enum class Picture : uint8_t {
    HitMarker, HitDirection, LowHealth, Headshot, Suicide, Falling, Knife, Impact,
    Mantle, Use, ThrowBack, Grenade, Flashbang, GrenadePointer, BombSquad, Standing, Crouching, Lying,
    Bullet, RifleBullet, Shell, Rocket, BeltBullet, PlayerOnMap, FriendOnMap, EnemyOnMap,
    AnyGun, Shade, Friend, Disc, Ring, Haze, Allies, Axis,
};
// clang-format on

}  // namespace oiw::ui

namespace oiw::ui::names {

using assets::AskedName;
using assets::Home;

inline constexpr std::array<AskedName, 4> fonts{{{"font", "fonts/smallFont"},
                                                 {"font", "fonts/normalFont"},
                                                 {"font", "fonts/bigFont"},
                                                 {"font", "fonts/extraBigFont"}}};

inline constexpr auto pictures = std::to_array<std::pair<Picture, AskedName>>({
    {Picture::HitMarker, {"material", "damage_feedback"}},
    {Picture::HitDirection, {"material", "hit_direction"}},
    {Picture::LowHealth, {"material", "overlay_low_health"}},
    {Picture::Headshot, {"material", "killiconheadshot"}},
    {Picture::Suicide, {"material", "killiconsuicide"}},
    {Picture::Falling, {"material", "killiconfalling"}},
    {Picture::Knife, {"material", "killiconmelee"}},
    {Picture::Impact, {"material", "killiconimpact"}},
    {Picture::Mantle, {"material", "hint_mantle"}},
    {Picture::Use, {"material", "hint_usable"}},
    {Picture::ThrowBack, {"material", "hud_grenadethrowback"}},
    {Picture::Grenade, {"material", "hud_grenadeicon"}},
    {Picture::Flashbang, {"material", "hud_flashbangicon"}},
    {Picture::GrenadePointer, {"material", "hud_grenadepointer"}},
    {Picture::BombSquad, {"material", "waypoint_bombsquad"}},
    {Picture::Standing, {"material", "stance_stand"}},
    {Picture::Crouching, {"material", "stance_crouch"}},
    {Picture::Lying, {"material", "stance_prone"}},
    {Picture::Bullet, {"material", "ammo_counter_bullet"}},
    {Picture::RifleBullet, {"material", "ammo_counter_riflebullet"}},
    {Picture::Shell, {"material", "ammo_counter_shotgunshell"}},
    {Picture::Rocket, {"material", "ammo_counter_rocket"}},
    {Picture::BeltBullet, {"material", "ammo_counter_beltbullet"}},
    {Picture::PlayerOnMap, {"material", "compassping_player"}},
    {Picture::FriendOnMap, {"material", "compassping_friendly_mp"}},
    {Picture::EnemyOnMap, {"material", "compassping_enemyfiring"}},
    {Picture::AnyGun, {"material", "oiw_killicon_rifle", Home::BasePack}},
    {Picture::Shade, {"material", "oiw_hud_shade", Home::BasePack}},
    {Picture::Friend, {"material", "oiw_hud_friend", Home::BasePack}},
    {Picture::Disc, {"material", "oiw_hud_disc", Home::BasePack}},
    {Picture::Ring, {"material", "oiw_hud_ring", Home::BasePack}},
    {Picture::Haze, {"material", "oiw_hud_haze", Home::BasePack}},
    {Picture::Allies, {"material", "oiw_faction_allies", Home::BasePack}},
    {Picture::Axis, {"material", "oiw_faction_axis", Home::BasePack}},
});

// The map's name follows.
inline constexpr std::string_view minimapStem = "compass_map_";

inline constexpr auto all = [] {
    std::array<AskedName, fonts.size() + pictures.size() + sim::perkNames.size()> names{};
    size_t count = 0;
    for (const AskedName& font : fonts) names[count++] = font;
    for (const auto& picture : pictures) names[count++] = picture.second;
    for (const sim::PerkName& perk : sim::perkNames) names[count++] = {"material", perk.reference};
    return names;
}();

}  // namespace oiw::ui::names

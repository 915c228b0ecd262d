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
    CarriedBomb, BarBack, BarFill, Pointer, Uav, Jet, Helicopter, Sweep, SweptEnemy, Selector,
    KilledByAirstrike, KilledByHelicopter,
};
// clang-format on

// What a player should do about an objective.
enum class Task : uint8_t { Capture, CaptureNeutral, Defend, Destroy, Defuse, Fetch };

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
    {Picture::CarriedBomb, {"material", "hud_suitcase_bomb"}},
    {Picture::BarBack, {"material", "progress_bar_bg"}},
    {Picture::BarFill, {"material", "progress_bar_fill"}},
    {Picture::Pointer, {"material", "oiw_hud_pointer", Home::BasePack}},
    {Picture::Uav, {"material", "compass_objpoint_satallite"}},
    {Picture::Jet, {"material", "compass_objpoint_airstrike"}},
    {Picture::Helicopter, {"material", "compass_objpoint_helicopter"}},
    {Picture::Sweep, {"material", "compass_radarline"}},
    {Picture::SweptEnemy, {"material", "compassping_enemy"}},
    {Picture::Selector, {"material", "map_artillery_selector"}},
    {Picture::KilledByAirstrike, {"material", "death_airstrike"}},
    {Picture::KilledByHelicopter, {"material", "death_helicopter"}},
});

// An objective's picture on the minimap. Without the prefix, it is the one in the view.
struct Sign {
    Task task = Task::Capture;
    char label = 0;
    std::string_view onMap;

    constexpr std::string_view inView() const { return onMap.substr(std::string_view{"compass_"}.size()); }
};

// Each task's first has no letter.
inline constexpr auto signs = std::to_array<Sign>({
    {Task::Capture, 0, "compass_waypoint_capture"},
    {Task::Capture, 'a', "compass_waypoint_capture_a"},
    {Task::Capture, 'b', "compass_waypoint_capture_b"},
    {Task::Capture, 'c', "compass_waypoint_capture_c"},
    {Task::Capture, 'd', "compass_waypoint_capture_d"},
    {Task::Capture, 'e', "compass_waypoint_capture_e"},
    {Task::CaptureNeutral, 0, "compass_waypoint_captureneutral"},
    {Task::CaptureNeutral, 'a', "compass_waypoint_captureneutral_a"},
    {Task::CaptureNeutral, 'b', "compass_waypoint_captureneutral_b"},
    {Task::CaptureNeutral, 'c', "compass_waypoint_captureneutral_c"},
    {Task::CaptureNeutral, 'd', "compass_waypoint_captureneutral_d"},
    {Task::CaptureNeutral, 'e', "compass_waypoint_captureneutral_e"},
    {Task::Defend, 0, "compass_waypoint_defend"},
    {Task::Defend, 'a', "compass_waypoint_defend_a"},
    {Task::Defend, 'b', "compass_waypoint_defend_b"},
    {Task::Defend, 'c', "compass_waypoint_defend_c"},
    {Task::Defend, 'd', "compass_waypoint_defend_d"},
    {Task::Defend, 'e', "compass_waypoint_defend_e"},
    {Task::Destroy, 0, "compass_waypoint_target"},
    {Task::Destroy, 'a', "compass_waypoint_target_a"},
    {Task::Destroy, 'b', "compass_waypoint_target_b"},
    {Task::Defuse, 0, "compass_waypoint_defuse"},
    {Task::Defuse, 'a', "compass_waypoint_defuse_a"},
    {Task::Defuse, 'b', "compass_waypoint_defuse_b"},
    {Task::Fetch, 0, "compass_waypoint_bomb"},
});

inline constexpr std::string_view rankIconTable = "mp/rankIconTable.csv";

// The map's name follows.
inline constexpr std::string_view minimapStem = "compass_map_";

inline constexpr auto all = [] {
    std::array<AskedName, fonts.size() + pictures.size() + 2 * signs.size() + sim::perkNames.size()> names{};
    size_t count = 0;
    for (const AskedName& font : fonts) names[count++] = font;
    for (const auto& picture : pictures) names[count++] = picture.second;
    for (const Sign& sign : signs) {
        names[count++] = {"material", sign.onMap};
        names[count++] = {"material", sign.inView()};
    }
    for (const sim::PerkName& perk : sim::perkNames) names[count++] = {"material", perk.reference};
    return names;
}();

}  // namespace oiw::ui::names

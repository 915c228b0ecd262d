// Every asset that the scene asks for by name. A weapon names its own models and animations.
// Names that start with oiw_ are the base pack's alone; the rest are the retail game's.
#pragma once

#include <array>
#include <string_view>

namespace oiw::scene::names {

// Models, for the allies and the axis.
inline constexpr std::array<std::string_view, 2> bodies{"body_mp_usmc_assault",
                                                        "body_mp_arab_regular_assault"};
inline constexpr std::array<std::string_view, 2> hands{"viewmodel_base_viewhands", "viewhands_desert_opfor"};

// Animations.
struct Gait {
    std::string_view still;
    std::array<std::string_view, 4> moving;  // forward, back, left, right
};

struct StanceAnimations {
    Gait hip;
    Gait aimed;
    std::string_view fire;
    std::string_view reload;
    std::string_view death;
};

inline constexpr std::array<std::string_view, 4> crouchedRun{"pb_crouch_run_forward", "pb_crouch_run_back",
                                                             "pb_crouch_run_left", "pb_crouch_run_right"};
inline constexpr Gait crawl{
    "pb_prone_aim", {"pb_prone_crawl", "pb_prone_crawl_back", "pb_prone_crawl_left", "pb_prone_crawl_right"}};

// Standing, crouched and prone.
inline constexpr std::array<StanceAnimations, 3> stances{{
    {.hip = {"pb_stand_alert",
             {"pb_combatrun_forward_loop", "pb_combatrun_back_loop", "pb_combatrun_left_loop",
              "pb_combatrun_right_loop"}},
     .aimed = {"pb_stand_ads",
               {"pb_stand_shoot_walk_forward", "pb_stand_shoot_walk_back", "pb_stand_shoot_walk_left",
                "pb_stand_shoot_walk_right"}},
     .fire = "pt_stand_shoot_auto",
     .reload = "pt_reload_stand_auto",
     .death = "pb_stand_death_headchest_topple"},
    {.hip = {"pb_crouch_alert", crouchedRun},
     .aimed = {"pb_crouch_ads", crouchedRun},
     .fire = "pt_crouch_shoot_auto",
     .reload = "pt_reload_crouch_rifle",
     .death = "pb_crouch_death_flip"},
    {.hip = crawl,
     .aimed = crawl,
     .fire = "pt_prone_shoot_auto",
     .reload = "pt_reload_prone_auto",
     .death = "pb_prone_death_quickdeath"},
}};

inline constexpr std::string_view sprint = "pb_sprint";
inline constexpr std::string_view standingJump = "pb_standjump_takeoff";
inline constexpr std::string_view runningJump = "pb_runjump_takeoff";
inline constexpr std::string_view landing = "pb_standjump_land";

// Tags.
inline constexpr std::string_view gunInHands = "tag_weapon";
inline constexpr std::string_view gunOnBody = "tag_weapon_right";
inline constexpr std::string_view muzzle = "tag_flash";

// Materials.
inline constexpr std::string_view muzzleFlash = "oiw_fx_muzzle_flash";
inline constexpr std::string_view tracer = "oiw_fx_tracer";
inline constexpr std::string_view puff = "oiw_fx_puff";
inline constexpr std::string_view bulletMark = "oiw_fx_bullet_mark";
inline constexpr std::string_view contactShadow = "oiw_fx_contact_shadow";

}  // namespace oiw::scene::names

// Every asset that the scene asks for by name. A weapon names its own models and animations.
#pragma once

#include <array>
#include <set>
#include <vector>

#include "assets/asked_name.h"

namespace oiw::scene::names {

using assets::AskedName;
using assets::Home;

// A team's models. A retail map holds one outfit for each team, and the base pack has the first of each,
// whose bodies have their heads on.
struct Outfit {
    bool isAxis = false;
    std::string_view body;
    std::string_view head;
    std::string_view hands;
};

inline constexpr std::array<Outfit, 5> outfits{{
    {false, "body_mp_usmc_assault", "head_mp_usmc_tactical_mich", "viewmodel_base_viewhands"},
    {true, "body_mp_arab_regular_assault", "head_mp_arab_regular_suren", "viewhands_desert_opfor"},
    {false, "body_mp_usmc_woodland_assault", "head_mp_usmc_tactical_mich", "viewhands_sas_woodland"},
    {false, "body_mp_sas_urban_assault", "", "viewhands_black_kit"},
    {true, "body_mp_opforce_assault", "head_mp_opforce_headwrap", "viewhands_op_force"},
}};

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
inline constexpr AskedName muzzleFlash{"material", "oiw_fx_muzzle_flash", Home::BasePack};
inline constexpr AskedName tracer{"material", "oiw_fx_tracer", Home::BasePack};
inline constexpr AskedName puff{"material", "oiw_fx_puff", Home::BasePack};
inline constexpr AskedName bulletMark{"material", "oiw_fx_bullet_mark", Home::BasePack};
inline constexpr AskedName contactShadow{"material", "oiw_fx_contact_shadow", Home::BasePack};

inline std::vector<AskedName> all() {
    std::vector<AskedName> names{muzzleFlash, tracer, puff, bulletMark, contactShadow};
    std::set<std::string_view> models;
    for (const Outfit& outfit : outfits) models.insert({outfit.body, outfit.head, outfit.hands});
    models.erase("");
    for (const std::string_view name : models)
        names.push_back({"xmodel", name, name == outfits[0].hands ? Home::BootZones : Home::MapZones});
    std::vector<std::string_view> animations{sprint, standingJump, runningJump, landing};
    for (const StanceAnimations& stance : stances) {
        animations.insert(animations.end(), {stance.fire, stance.reload, stance.death});
        for (const Gait& gait : {stance.hip, stance.aimed}) {
            animations.push_back(gait.still);
            animations.insert(animations.end(), gait.moving.begin(), gait.moving.end());
        }
    }
    for (const std::string_view name : std::set(animations.begin(), animations.end()))
        names.push_back({"xanim", name});
    return names;
}

}  // namespace oiw::scene::names

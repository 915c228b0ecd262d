// The sound aliases that the scene asks for by name. All are in the alias tables of CoD4's Mod Tools.
// Code spells a name out where it plays it, and does not compile unless the name is listed here.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "assets/asked_name.h"

namespace oiw::scene::names {

// clang-format off
inline constexpr auto plainAliases = std::to_array<std::string_view>({
    "whizby", "mp_hit_alert", "bullet_impact_headshot_2", "shell_eject_pistol", "shell_eject_rifle",
    "melee_knife_hit_body", "melee_knife_hit_other", "land_damage", "bodyfall_dirt_large", "mp_last_stand",
    "gear_rattle_run", "gear_rattle_sprint", "gear_rattle_plr_walk", "gear_rattle_plr_run",
    "gear_rattle_plr_sprint", "sprint_gasp", "breathing_hurt", "breathing_better", "weap_sniper_breathin",
    "weap_sniper_breathout", "weap_sniper_breathgasp", "weap_sniper_heartbeat", "item_nightvision_on",
    "item_nightvision_off", "claymore_activated", "explo_mine", "artillery_impact", "veh_mig29_dist_loop",
    "veh_mig29_sonic_boom", "mp_cobra_helicopter", "mp_hind_helicopter", "cobra_helicopter_hit",
    "cobra_helicopter_secondary_exp", "cobra_helicopter_dying_loop", "cobra_helicopter_crash",
    "weap_cobra_missile_fire", "mp_killstreak_radar", "mp_killstreak_jet", "mp_killstreak_heli",
    "match_countdown_tick", "ui_mp_timer_countdown", "ui_mp_suitcasebomb_timer", "mp_suitcase_pickup",
    "mp_bomb_plant", "mp_bomb_defuse", "exp_suitcase_bomb_main", "mp_war_objective_taken",
    "mp_war_objective_lost", "mp_defeat", "mp_time_running_out_winning", "mp_time_running_out_losing",
    "mp_suspense_01", "mp_suspense_02", "mp_suspense_03", "mp_suspense_04", "mp_suspense_05", "mp_suspense_06",
});

// Each is followed by "_" and a surface type, or "_default".
inline constexpr auto surfaceAliases = std::to_array<std::string_view>({
    "step_run", "step_sprint", "land", "step_prone_plr", "step_walk_plr", "step_run_plr", "step_sprint_plr",
    "land_plr", "qstep_prone_plr", "qstep_walk_plr", "qstep_run_plr", "qstep_sprint_plr", "qland_plr",
    "bullet_small", "bullet_large", "bullet_ap", "bulletspray_small", "grenade_explode", "rocket_explode",
    "physics_weapon_clip",
});

// Each follows a nation's code and "_1mc_".
inline constexpr auto announcerLines = std::to_array<std::string_view>({
    "team_deathmtch", "freeforall", "domination", "searchdestroy", "headquarters", "sabotage", "hardcore",
    "boost", "capture_objs", "obj_destroy", "obj_defend", "lead_taken", "lead_lost", "winning", "losing",
    "timesup", "overtime", "lastalive", "switching", "encourage_win", "encourage_lost", "mission_success",
    "mission_fail", "draw", "securing_a", "securing_b", "securing_c", "secure_a", "secure_b", "secure_c",
    "losing_a", "losing_b", "losing_c", "lost_a", "lost_b", "lost_c", "enemy_has_a", "enemy_has_b",
    "enemy_has_c", "positions_lock", "take_positions", "securedobj", "lostobj", "hq_located", "hq_secured",
    "hq_captured", "hq_destroyed", "hq_offline", "bomb_taken", "bomb_lost", "bomb_planted", "bomb_defused",
    "uavrecon", "airstrike", "helisupport", "ouruavonline", "enemyuavair", "friendlyair", "enemyair",
    "friendlyheli", "enemyheli",
});

// Each follows a nation's code and "_1_inform_".
inline constexpr auto squadCalls = std::to_array<std::string_view>({
    "reloading_generic", "killfirm_infantry", "attack_grenade", "attack_flashbang", "attack_smoke",
    "attack_stun", "attack_thwc4", "plant_claymore",
});
// clang-format on

template <const auto& List>
struct Listed {
    consteval Listed(const char* text)
        : name{List.at(std::find(List.begin(), List.end(), text) - List.begin())} {}

    std::string_view name;
};

using Alias = Listed<plainAliases>;
using SurfaceAlias = Listed<surfaceAliases>;
using Line = Listed<announcerLines>;
using Call = Listed<squadCalls>;

struct Nation {
    static constexpr int voices = 8;

    std::string line(std::string_view name) const { return std::string{code} + "_1mc_" + std::string{name}; }
    std::string call(std::string_view name) const {
        return std::string{code} + "_1_inform_" + std::string{name};
    }
    // `kind` is "pain" or "death", and `voice` counts from 0.
    std::string cry(std::string_view kind, int voice) const {
        return "generic_" + std::string{kind} + '_' + std::string{people} + '_' +
               std::to_string(voice % voices + 1);
    }

    std::string_view code;
    std::string_view people;
    std::string_view spawnMusic;
    std::string_view victoryMusic;
};

// For each team: in the desert, and elsewhere.
inline constexpr std::array<std::array<Nation, 2>, 2> nations{
    {{{{"us", "american", "mp_spawn_usa", "mp_victory_usa"},
       {"uk", "british", "mp_spawn_sas", "mp_victory_sas"}}},
     {{{"ab", "arab", "mp_spawn_opfor", "mp_victory_opfor"},
       {"ru", "russian", "mp_spawn_soviet", "mp_victory_soviet"}}}}};

inline constexpr assets::AskedName flashShock{"rawfile", "shock/flashbang.shock"};
inline constexpr assets::AskedName stunShock{"rawfile", "shock/concussion_grenade_mp.shock"};

inline std::vector<assets::AskedName> sounds() {
    static const std::vector<std::string> aliases = [] {
        std::vector<std::string> all{plainAliases.begin(), plainAliases.end()};
        for (const std::string_view stem : surfaceAliases) all.push_back(std::string{stem} + "_default");
        for (const Nation& nation : {nations[0][0], nations[0][1], nations[1][0], nations[1][1]}) {
            all.insert(all.end(), {std::string{nation.spawnMusic}, std::string{nation.victoryMusic}});
            for (const std::string_view line : announcerLines) all.push_back(nation.line(line));
            for (const std::string_view call : squadCalls) all.push_back(nation.call(call));
            for (int voice = 0; voice < Nation::voices; ++voice)
                all.insert(all.end(), {nation.cry("pain", voice), nation.cry("death", voice)});
        }
        return all;
    }();
    std::vector<assets::AskedName> names{flashShock, stunShock};
    for (const std::string& alias : aliases) names.push_back({"sound", alias});
    return names;
}

}  // namespace oiw::scene::names

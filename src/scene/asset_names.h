// Every asset that the scene asks for by name. A weapon names its own models and animations.
#pragma once

#include <array>
#include <set>
#include <vector>

#include "assets/asked_name.h"

namespace oiw::scene::names {

using assets::AskedName;
using assets::Home;

struct Outfit {
    std::string_view body;
    std::string_view head;  // empty for a body that has its own
    std::string_view hands;
};

inline constexpr size_t bodyTypeCount = 5;

// A team's soldiers, for a rifle, an SMG, an LMG, a shotgun and a sniper rifle. A retail map holds one
// wardrobe for each team, and the base pack holds them all.
struct Wardrobe {
    std::string_view set;  // as in the table of maps
    std::array<Outfit, bodyTypeCount> outfits;
};

inline constexpr std::string_view marineHands = "viewmodel_base_viewhands";
inline constexpr std::string_view militiaHands = "viewhands_desert_opfor";
inline constexpr std::string_view woodlandHands = "viewhands_sas_woodland";
inline constexpr std::string_view urbanHands = "viewhands_black_kit";
inline constexpr std::string_view russianHands = "viewhands_op_force";
inline constexpr std::string_view ghillieHands = "viewhands_marine_sniper";

constexpr Wardrobe russians(std::string_view set, Outfit sniper) {
    return {set,
            {{{"body_mp_opforce_assault", "head_mp_opforce_headwrap", russianHands},
              {"body_mp_opforce_cqb", "head_mp_opforce_gasmask", russianHands},
              {"body_mp_opforce_support", "head_mp_opforce_3hole_mask", russianHands},
              {"body_mp_opforce_eningeer", "head_mp_opforce_gasmask", russianHands},
              sniper}}};
}

// For each team.
inline constexpr std::array<std::array<Wardrobe, 3>, 2> wardrobes{
    {{{{"desert",
        {{{"body_mp_usmc_assault", "head_mp_usmc_tactical_mich", marineHands},
          {"body_mp_usmc_specops", "head_mp_usmc_tactical_mich_stripes_nomex", marineHands},
          {"body_mp_usmc_support", "head_mp_usmc_shaved_head", marineHands},
          {"body_mp_usmc_recon", "head_mp_usmc_nomex", marineHands},
          {"body_mp_usmc_sniper", "head_mp_usmc_tactical_baseball_cap", marineHands}}}},
       {"woodland",
        {{{"body_mp_usmc_woodland_assault", "head_mp_usmc_tactical_mich", woodlandHands},
          {"body_mp_usmc_woodland_specops", "head_mp_usmc_tactical_mich_stripes_nomex", woodlandHands},
          {"body_mp_usmc_woodland_support", "head_mp_usmc_shaved_head", woodlandHands},
          {"body_mp_usmc_woodland_recon", "head_mp_usmc_nomex", woodlandHands},
          {"body_mp_usmc_woodland_sniper", "head_mp_usmc_ghillie", ghillieHands}}}},
       {"urban",
        {{{"body_mp_sas_urban_assault", "", urbanHands},
          {"body_mp_sas_urban_specops", "", urbanHands},
          {"body_mp_sas_urban_support", "", urbanHands},
          {"body_mp_sas_urban_recon", "", urbanHands},
          {"body_mp_sas_urban_sniper", "", urbanHands}}}}}},
     {{{"desert",
        {{{"body_mp_arab_regular_assault", "head_mp_arab_regular_suren", militiaHands},
          {"body_mp_arab_regular_cqb", "head_mp_arab_regular_headwrap", militiaHands},
          {"body_mp_arab_regular_support", "head_mp_arab_regular_asad", militiaHands},
          {"body_mp_arab_regular_engineer", "head_mp_arab_regular_ski_mask", militiaHands},
          {"body_mp_arab_regular_sniper", "head_mp_arab_regular_sadiq", militiaHands}}}},
       russians("woodland", {"body_mp_opforce_sniper", "head_mp_opforce_ghillie", ghillieHands}),
       russians("urban", {"body_mp_opforce_sniper_urban", "head_mp_opforce_justin", russianHands})}}}};

inline constexpr Outfit plainOutfit = wardrobes[0][0].outfits[0];

// Each team's flag in the desert and elsewhere, and its helicopter.
inline constexpr std::array<std::array<std::string_view, 2>, 2> flags{
    {{"prop_flag_american", "prop_flag_brit"}, {"prop_flag_opfor", "prop_flag_russian"}}};
inline constexpr std::array<std::string_view, 2> helicopters{"vehicle_cobra_helicopter_fly",
                                                             "vehicle_mi24p_hind_desert"};
inline constexpr AskedName neutralFlag{"xmodel", "prop_flag_neutral"};
inline constexpr AskedName bomb{"xmodel", "prop_suitcase_bomb"};
inline constexpr AskedName bombTarget{"xmodel", "oiw_bomb_target", Home::BasePack};
inline constexpr AskedName radio{"xmodel", "oiw_hq_radio", Home::BasePack};
inline constexpr AskedName jet{"xmodel", "vehicle_mig29_desert"};
inline constexpr AskedName clusterBomb{"xmodel", "projectile_cbu97_clusterbomb"};
inline constexpr AskedName rotors{"xanim", "bh_rotors"};

// Tags.
inline constexpr std::string_view gunInHands = "tag_weapon";
inline constexpr std::string_view gunOnBody = "tag_weapon_right";
inline constexpr std::string_view hips = "j_mainroot";
inline constexpr std::string_view muzzle = "tag_flash";
inline constexpr std::string_view ejectionPort = "tag_brass";
inline constexpr std::string_view effectTag = "tag_fx";
inline constexpr std::string_view tailRotor = "tail_rotor_jnt";
inline constexpr std::array<std::string_view, 2> engines{"tag_engine_left", "tag_engine_right"};
inline constexpr std::array<std::string_view, 2> wingtips{"tag_left_wingtip", "tag_right_wingtip"};

// Effects, beside those that weapons and the impact table name.
inline constexpr AskedName stab{"fx", "impacts/flesh_hit_knife"};
inline constexpr AskedName claymoreBeams{"fx", "misc/claymore_laser"};
inline constexpr AskedName chargeLamp{"fx", "misc/light_c4_blink"};
inline constexpr AskedName afterburner{"fx", "fire/jet_afterburner"};
inline constexpr AskedName contrail{"fx", "smoke/jet_contrail"};
inline constexpr AskedName clusterBurst{"fx", "explosions/clusterbomb"};
inline constexpr AskedName bomblet{"fx", "explosions/clusterbomb_exp"};
inline constexpr AskedName engineSmoke{"fx", "smoke/smoke_trail_black_heli"};
inline constexpr AskedName tailSmoke{"fx", "smoke/smoke_trail_white_heli"};
inline constexpr AskedName engineFire{"fx", "fire/fire_smoke_trail_l"};
inline constexpr AskedName engineBlast{"fx", "explosions/aerial_explosion_large"};
inline constexpr AskedName helicopterCrash{"fx", "explosions/helicopter_explosion_cobra"};
inline constexpr AskedName bombBlast{"fx", "explosions/tanker_explosion"};
inline constexpr AskedName wreckSmoke{"fx", "smoke/thin_black_smoke_m"};
inline constexpr AskedName usualSmoke{"fx", "props/american_smoke_grenade_mp"};
inline constexpr AskedName flameLick{"fx", "oiw/flame_lick", Home::BasePack};
inline constexpr AskedName bodyFire{"fx", "oiw/body_fire", Home::BasePack};
// By assets::Residue, from Fire on.
inline constexpr std::array<AskedName, 3> residues{{{"fx", "oiw/ground_fire", Home::BasePack},
                                                    {"fx", "oiw/gas", Home::BasePack},
                                                    {"fx", "oiw/flare", Home::BasePack}}};

// Materials.
inline constexpr AskedName tracer{"material", "gfx_tracer"};
inline constexpr std::string_view plainPuff = "oiw_fx_puff";
inline constexpr std::string_view plainFire = "oiw_fx_fireball";
inline constexpr std::string_view plainGlow = "oiw_fx_glow";
// For an effect's material that cannot be drawn: the first with its word in that one's name.
inline constexpr auto spriteStandIns =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"smk", plainPuff},
                                                                  {"smoke", plainPuff},
                                                                  {"dust", plainPuff},
                                                                  {"mist", plainPuff},
                                                                  {"fog", plainPuff},
                                                                  {"fire", plainFire},
                                                                  {"muz", plainFire},
                                                                  {"exp", plainFire},
                                                                  {"spark", plainGlow},
                                                                  {"glow", plainGlow},
                                                                  {"flare", plainGlow},
                                                                  {"flash", plainGlow}});
inline constexpr AskedName contactShadow{"material", "oiw_fx_contact_shadow", Home::BasePack};

inline std::vector<AskedName> all() {
    std::vector<AskedName> names{contactShadow,   tracer,      neutralFlag, bomb,       bombTarget,
                                 radio,           jet,         clusterBomb, rotors,     stab,
                                 claymoreBeams,   chargeLamp,  afterburner, contrail,   clusterBurst,
                                 bomblet,         engineSmoke, tailSmoke,   engineFire, engineBlast,
                                 helicopterCrash, bombBlast,   wreckSmoke};
    names.insert(names.end(), {usualSmoke, flameLick, bodyFire});
    names.insert(names.end(), residues.begin(), residues.end());
    for (const std::string_view name : helicopters) names.push_back({"xmodel", name});
    for (const auto& team : flags) {
        for (const std::string_view name : team) names.push_back({"xmodel", name});
    }
    for (const std::string_view name : {plainPuff, plainFire, plainGlow})
        names.push_back({"material", name, Home::BasePack});
    std::set<std::string_view> models;
    for (const auto& team : wardrobes) {
        for (const Wardrobe& wardrobe : team) {
            for (const Outfit& outfit : wardrobe.outfits)
                models.insert({outfit.body, outfit.head, outfit.hands});
        }
    }
    models.erase("");
    for (const std::string_view name : models)
        names.push_back({"xmodel", name, name == marineHands ? Home::BootZones : Home::MapZones});
    return names;
}

}  // namespace oiw::scene::names

#include "support/made_up_cast.h"

#include <algorithm>
#include <cstring>

#include "assets/bomb_case_names.h"
#include "formats/iwi.h"
#include "formats/zone/any_zone.h"
#include "formats/zone/games.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/model.h"
#include "support/made_up_games.h"
#include "support/made_up_guns.h"

namespace oiw::test {
namespace {

namespace fz = formats::zone;

const assets::Bundle& packsSoldiers() {
    constexpr std::array<std::string_view, 3> kinds{"xmodel", "xanim", "rawfile"};
    static const assets::Bundle pack =
        formats::readKinds(base::basePackFolder() / "zone/english/common_mp.ff", kinds).bundle;
    return pack;
}

template <typename Asset>
const Asset& packsOwn(std::vector<Asset> assets::Bundle::*list, std::string_view name) {
    const assets::Bundle& pack = packsSoldiers();
    const auto found = std::ranges::find(pack.*list, name, &Asset::name);
    if (found == (pack.*list).end()) base::fail("the base pack has no '{}'", name);
    return *found;
}

void setSkeleton(const fz::Draft& model, const std::vector<assets::Bone>& bones, size_t figuresForBone) {
    const fz::Draft names = addCounted(model, "boneNames", "boneCount", bones.size());
    const fz::Draft poses = model.allocate("bindPose", bones.size());
    std::vector<uint8_t> parentSteps;
    std::vector<int16_t> rotations;
    std::vector<float> translations;
    for (size_t index = 0; index < bones.size(); ++index) {
        const assets::Bone& bone = bones[index];
        names[index].setText(bone.name);
        poses[index].set("rotation", bone.bindRotation);
        poses[index].set("translation", bone.bindTranslation);
        if (bone.parent < 0) continue;
        parentSteps.push_back(static_cast<uint8_t>(index - bone.parent));
        for (const float part : {bone.rotation.x, bone.rotation.y, bone.rotation.z, bone.rotation.w})
            rotations.push_back(static_cast<int16_t>(part * INT16_MAX));
        translations.insert(translations.end(), {bone.translation.x, bone.translation.y, bone.translation.z});
    }
    translations.resize(parentSteps.size() * figuresForBone);
    model.set("rootCount", bones.size() - parentSteps.size());
    model.setArray("parentSteps", parentSteps);
    model.setArray("rotations", rotations);
    model.setArray("translations", translations);
}

// Each vertex follows only its strongest bone.
void setSkin(const fz::Draft& out, const assets::ModelSurface& surface) {
    std::vector<uint16_t> bones;
    for (const assets::VertexWeights& vertex : surface.weights)
        bones.push_back(vertex.bones.at(std::ranges::max_element(vertex.weights) - vertex.weights.begin()));
    for (const assets::RigidRun& run : surface.rigidRuns)
        bones.insert(bones.end(), run.vertexCount, run.bone);
    for (uint16_t& bone : bones) bone *= fz::iw3::bytesPerBone;
    hasField(out, "deformed") ? out.set("deformed", 1) : out.set("flags", 0x80);
    out.set("vertexCount", bones.size());
    out.set("triangleCount", surface.indices.size() / 3);
    out.set("blendCounts", bones.size());
    out.setArray("blends", bones);
    out.setArray("vertices", surface.vertices);
    out.setArray("indices", surface.indices);
}

// The games' bodies have it, and the base pack's have not. The tag for a knife rests 47 inches from the
// wrist.
std::vector<assets::Bone> withTagInHand(std::vector<assets::Bone> bones, bool isAtWrist) {
    const auto knife = std::ranges::find(bones, std::string_view{"tag_weapon_left"}, &assets::Bone::name);
    if (knife == bones.end()) return bones;
    assets::Bone tag = *knife;
    tag.name = "tag_inhand";
    if (isAtWrist) tag.translation = Vec3{0};
    bones.push_back(std::move(tag));
    return bones;
}

void addLikeness(MadeUpZone& zone, const std::string& name, std::string_view original,
                 const std::string& colour) {
    const assets::Model& from = packsOwn(&assets::Bundle::models, original);
    const std::vector<assets::ModelSurface>& surfaces = from.lods.front().surfaces;
    const fz::Draft model = zone.addAsset("Model", name);
    setSkeleton(model, withTagInHand(from.bones, colour != "blue"), zone.isModernWarfare2() ? 3 : 4);
    setBox(model, from.bounds);
    model.set("radius", from.radius);
    model.set("lodCount", 1);
    const fz::Draft level = model.child("lods");
    const fz::Draft mesh = zone.isModernWarfare2() ? level.allocate("mesh") : model;
    if (zone.isModernWarfare2()) mesh.setText("name", name);
    level.set("surfaceCount", surfaces.size());
    const fz::Draft materials = addCounted(model, "materials", "surfaceCount", surfaces.size());
    const fz::Draft out = addCounted(mesh, "surfaces", "surfaceCount", surfaces.size());
    for (size_t index = 0; index < surfaces.size(); ++index) {
        materials[index].setText("material", colour);
        setSkin(out[index], surfaces[index]);
    }
}

// Its models are NAME_body, NAME_head and NAME_arms.
void addSoldier(MadeUpZone& zone, const std::string& name, const std::string& colour,
                const std::string& sleeves) {
    zone.addMaterial(colour);
    addLikeness(zone, name + "_body", "body_mp_usmc_assault", colour);
    addLikeness(zone, name + "_head", "head_mp_usmc_shaved_head", colour);
    addLikeness(zone, name + "_arms", "viewmodel_base_viewhands", sleeves);
}

std::string characterScriptOf(const std::string& name) {
    return fmt::format(R"(main() {{ self setModel("{0}_body"); self attach("{0}_head", "", true);
                                    self setViewmodel("{0}_arms"); }})",
                       name);
}

void addMoves(MadeUpZone& zone, const std::string& script, std::initializer_list<const char*> names) {
    addScript(zone, "mp/playeranim.script", script);
    for (const char* name : names)
        fz::iw3::write(packsOwn(&assets::Bundle::animations, name), zone.addAsset("Animation", name));
}

// As CoD4's are, they are for the first person only.
void addWorldAtWarBomb(MadeUpParts& parts) {
    parts.common.addMaterial("yellow");
    parts.common.addBoxes("weapon_explosives", {{"tag_origin", {}, {{-5, -5, -3}, {5, 5, 3}}, "yellow"}});
    const std::string file =
        R"(WEAPONFILE\weaponType\grenade\weaponClass\grenade\inventoryType\item\playerAnimType\briefcase)"
        R"(\gunModel\model_tin\handModel\viewmodel_hands\raiseTime\2.5\dropTime\1.7\clipSize\2)";
    for (const std::string_view name : assets::bombCases)
        parts.files.push_back({fmt::format("weapons/mp/{}", name), {file.begin(), file.end()}});
}

void addWorldAtWarCast(MadeUpParts& parts, MadeUpZone& level, MadeUpZone& yardTeams) {
    addScript(parts.common, "character/char_rus_guard_player_assault.gsc", characterScriptOf("friend"));
    addScript(parts.common, "character/char_ger_hnrgd_player_assault.gsc", characterScriptOf("foe"));
    addScript(parts.common, "character/char_usa_raider_player_assault.gsc", characterScriptOf("absent"));
    addSoldier(yardTeams, "friend", "green", "green");
    addSoldier(yardTeams, "foe", "blue", "blue");
    addWorldAtWarBomb(parts);
    const assets::RawFile& script = packsOwn(&assets::Bundle::rawFiles, "mp/playeranim.script");
    addMoves(parts.common, "#ADD_VEHICLE cart default\n" + std::string{base::asText(script.content.bytes())},
             {"pb_stand_alert"});

    addScript(level, "character/char_usa_raider_r_rifle.gsc", R"(main() {
        codescripts\character::setModelFromArray(xmodelalias\bodies::main());
        self.headModel = "hero_head"; self attach(self.headModel, "", true);
        self.hatModel = "Hero_Hat"; self attach(self.hatModel);
        self.gearModel = "hero_pack"; self attach(self.gearModel);
    })");
    addScript(level, "xmodelalias/bodies.gsc",
              R"(main() { a[0] = "cut_body"; a[1] = "hero_body"; return a; })");
    addSoldier(level, "hero", "red", "magenta");
    addLikeness(level, "viewmodel_usa_raider_arms", "viewmodel_base_viewhands", "magenta");
    level.addMaterial("yellow");
    level.addBoxes("hero_hat", {{"j_head", Vec3{0}, {{6, -5, -5}, {9, 6, 5}}, "yellow"}});
    level.addBoxes("hero_pack", {{"j_spine4", Vec3{0}, {{-9, -12, -6}, {4, -6, 6}}, "yellow"}});
}

void addBlackOpsFactions(MadeUpZone& zone) {
    std::string bodies;
    std::string heads;
    for (const auto& [faction, name] :
         {std::pair{"usa_cia", "hero"}, {"usa_sog", "friend"}, {"vtn_nva", "foe"}}) {
        bodies += fmt::format(R"(level.cac_assets["{0}"]["standard_mp"] = "{1}_body";
                                 level.cac_assets["{0}"]["viewmodel"]["standard_mp"] = "{1}_arms";)",
                              faction, name);
        heads += fmt::format(R"(level.cac_assets["{}"]["head_standard_mp"] = "{}_head";)", faction, name);
    }
    addScript(zone, "mpbody/standard_mp.gsc",
              "main() {" + bodies + R"(} get_default_head() { return("head_standard_mp"); })");
    addScript(zone, "mphead/head_standard_mp.gsc", "main() {" + heads + "}");
}

void addBlackOpsCast(MadeUpParts& parts, MadeUpZone& level) {
    addBlackOpsFactions(parts.common);
    addSoldier(parts.common, "friend", "green", "green");
    addSoldier(parts.common, "foe", "blue", "blue");
    addMoves(parts.common, R"(STATE COMBAT {
        idle { stance prone { both pb_prone_aim } stance crouch { both pb_crouch_alert } default { both pb_stand_alert } }
        shuffle { direction backward, { both pb_stand_alert } }
        walk { default { both pb_combatrun_forward_loop } }
        run { default { both pb_combatrun_forward_loop } }
        sprint { default { both pb_sprint } } }
        death { default { both pb_stand_alert } })",
             {"pb_stand_alert", "pb_crouch_alert", "pb_combatrun_forward_loop", "pb_stand_ads"});
    addBlackOpsFactions(level);
    addSoldier(level, "hero", "red", "magenta");
}

void addModernWarfare2Type(MadeUpZone& zone, const std::string& faction, const std::string& name) {
    addScript(zone, "mptype/mptype_" + faction + "_assault.gsc",
              "main() { character\\" + name + "::main(); }");
    addScript(zone, "character/" + name + ".gsc", characterScriptOf(name));
}

void addModernWarfare2Moves(MadeUpZone& zone) {
    addMoves(zone, R"(DEFINES
        set movetype laststand = idlelaststand AND crawllaststand
        ANIMATIONS
        STATE COMBAT {
            idle { akimbo { both pb_stand_alert_akimbo } default { both pb_stand_alert } }
            idlecr { default { both pb_crouch_alert } }
            idleprone { default { both pb_prone_aim } }
            idlelaststand { default { both pb_laststand_idle } }
            walk { default { both pb_combatrun_forward_loop } }
            run { default { both pb_combatrun_forward_loop } }
            runbk { default { both pb_combatrun_back_loop } }
            sprint { default { both pb_sprint } } }
        EVENTS
        DEATH { movetype laststand { both pb_laststand_death } default { both pb_stand_death_frontspin } })",
             {"pb_combatrun_forward_loop", "pb_stand_ads"});
    assets::Animation standing = packsOwn(&assets::Bundle::animations, "pb_stand_alert");
    standing.tracks.push_back({.bone = "j_pennant", .translation = {{0}, {{0, -24, 100}}}});
    assets::Animation downed = packsOwn(&assets::Bundle::animations, "pb_laststand_idle");
    downed.tracks.push_back({"j_pennant",
                             {{0}, {Quat{0, 0, 0.70710678F, 0.70710678F}}},
                             {{0, downed.lastFrame}, {{0, 0, 50}, {0, 0, 70}}}});
    for (const assets::Animation* animation : {&standing, &downed})
        fz::iw3::write(*animation, zone.addAsset("Animation", animation->name));
}

void writeModernWarfare2Campaign(const base::Path& zones) {
    constexpr fz::Game game = fz::Game::ModernWarfare2;
    MadeUpZone level{layoutOf(game), game};
    addScript(
        level, "character/character_hero_desert_price.gsc",
        R"(main() { self setModel("price_body"); self attach("price_head"); self attach("pennant"); })");
    addSoldier(level, "price", "red", "magenta");
    level.addMaterial("yellow");
    level.addBoxes("pennant",
                   {{"tag_origin"}, {"j_pennant", {0, 0, -40}, {{-8, -8, -48}, {8, 8, -32}}, "yellow"}});
    base::writeFile(zones / "boneyard.ff", level.file());
    for (const char* empty : {"af_caves.ff", "trainer.ff"})
        base::writeFile(zones / empty, MadeUpZone{layoutOf(game), game}.file());
}

void addModernWarfare2Cast(MadeUpParts& parts, MadeUpZone& level) {
    addModernWarfare2Moves(parts.common);
    addModernWarfare2Type(parts.common, "seal_udt", "friend");
    addModernWarfare2Type(parts.common, "opforce_militia", "foe");
    addSoldier(parts.common, "friend", "green", "green");
    addSoldier(parts.common, "foe", "blue", "blue");
    addModernWarfare2Type(level, "us_army", "hero");
    addSoldier(level, "hero", "red", "magenta");
}

}  // namespace

void writeMadeUpGameWithCast(const base::Path& root, fz::Game game) {
    MadeUpZone level{layoutOf(game), game};
    MadeUpZone yardTeams{layoutOf(game), game};
    writeMadeUpGame(root, game, [&](MadeUpParts& parts) {
        using Bgr = std::vector<uint8_t>;
        for (const auto& [name, colour] : {std::pair{"red", Bgr{0, 0, 220}},
                                           {"green", {0, 220, 0}},
                                           {"blue", {220, 0, 0}},
                                           {"magenta", {220, 0, 220}},
                                           {"yellow", {0, 220, 220}}})
            parts.files.push_back(
                {fmt::format("images/{}.iwi", name),
                 formats::writeIwi({assets::PixelFormat::Bgr8, 1, 1, 1, {base::Bytes{colour}}})});
        parts.first.addMaterial("magenta");  // as Black Ops keeps those of its arms
        if (game == fz::Game::WorldAtWar) addWorldAtWarCast(parts, level, yardTeams);
        if (game == fz::Game::BlackOps) addBlackOpsCast(parts, level);
        if (game == fz::Game::ModernWarfare2) addModernWarfare2Cast(parts, level);
    });
    if (game == fz::Game::WorldAtWar)
        base::writeFile(root / "zone/English/localized_mp_yard.ff", yardTeams.file());
    if (game == fz::Game::ModernWarfare2) writeModernWarfare2Campaign(root / "zone/English");
    base::writeFile(root / (game == fz::Game::WorldAtWar ? "zone/English/mak.ff"
                            : game == fz::Game::BlackOps ? "zone/Common/mp_nuked.ff"
                                                         : "zone/English/mp_invasion.ff"),
                    level.file());
}

}  // namespace oiw::test

// The weapons of the built base pack.
#include <algorithm>

#include <gtest/gtest.h>

#include "anim/pose.h"
#include "assets/weapon_fields.h"
#include "base/text.h"
#include "built_pack.h"
#include "formats/text/weapon_file.h"
#include "support/corpus.h"

namespace oiw::pack {
namespace {

using assets::Weapon;
using test::packed;
using Face = std::array<Vec3, 3>;

constexpr std::string_view redDot = "mc/oiw_reflex_dot";

template <typename Asset>
bool has(std::string_view name) {
    return test::builtPack().find<Asset>(name) != nullptr;
}

std::vector<Weapon> guns() {
    std::vector<Weapon> found;
    for (const std::string& name : test::builtPack().names<Weapon>()) {
        const auto& weapon = packed<Weapon>(name);
        if (weapon.type == assets::WeaponType::Bullet && !weapon.gunModel.empty()) found.push_back(weapon);
    }
    return found;
}

// A weapon in its hands. The eye is the origin.
class Held {
public:
    explicit Held(const Weapon& weapon) : weapon_{&weapon} {
        rig_.attach(packed<assets::Model>(weapon.handModel));
        rig_.attach(packed<assets::Model>(weapon.gunModel), "tag_weapon");
        for (const std::string& tag : weapon.hiddenTags) rig_.hide(tag);
    }

    anim::Pose posed(const std::vector<std::string>& layers, float phase) const {
        anim::Pose pose{rig_};
        for (const std::string& layer : layers)
            pose.play(anim::Clip{rig_, packed<assets::Animation>(layer)}, phase);
        pose.solve();
        return pose;
    }

    Vec3 at(const anim::Pose& pose, std::string_view bone) const {
        return pose.transform(rig_.findBone(bone).value_or(0)).origin;
    }

    // Either the glass or the rest, without what is hidden.
    std::vector<Face> faces(const anim::Pose& pose, bool glass = false) const {
        const assets::Model& gun = packed<assets::Model>(weapon_->gunModel);
        std::vector<Transform> matrices(gun.bones.size());
        pose.skin(1, matrices);
        std::vector<Face> all;
        for (const assets::ModelSurface& surface : gun.lods[0].surfaces) {
            const Transform& matrix = matrices[surface.rigidRuns.at(0).bone];
            const bool isGlass = surface.material == "mc/oiw_gun_lens" || surface.material == redDot;
            if (isGlass != glass || matrix.axes.forward == Vec3{0}) continue;
            std::vector<Vec3> points;
            for (const assets::ModelVertex vertex : surface.vertices)
                points.push_back(matrix.apply(vertex.position));
            for (size_t first = 0; first < surface.indices.size(); first += 3) {
                all.push_back({points[surface.indices[first]], points[surface.indices[first + 1]],
                               points[surface.indices[first + 2]]});
            }
        }
        return all;
    }

private:
    const Weapon* weapon_;
    anim::Rig rig_;
};

// Whether a face ahead of the eye crosses the line along x that has this y and z.
bool blocks(const std::vector<Face>& faces, float y, float z) {
    return std::ranges::any_of(faces, [&](const Face& face) {
        const auto side = [&](const Vec3& a, const Vec3& b) {
            return (b.y - a.y) * (z - a.z) - (b.z - a.z) * (y - a.y);
        };
        const float first = side(face[0], face[1]);
        return face[0].x > 0 && first * side(face[1], face[2]) > 0 && first * side(face[2], face[0]) > 0;
    });
}

TEST(PackWeapons, AreAllOfTheRetailGames) {
    const std::vector<std::pair<std::string_view, std::string_view>> families{
        {"ak47 g3 g36c m4 m14 m16", "acog gl reflex silencer"},
        {"ak74u mp5 p90 skorpion uzi", "acog reflex silencer"},
        {"m60e4 rpd saw", "acog grip reflex"},
        {"m1014 winchester1200", "grip reflex"},
        {"barrett dragunov m21 m40a3 remington700", "acog"},
        {"beretta colt45 usp", "silencer"},
        {"mp44 deserteagle deserteaglegold gl_ak47 gl_g3 gl_g36c gl_m4 gl_m14 gl_m16 rpg c4 claymore", ""},
        {"frag_grenade frag_grenade_short flash_grenade smoke_grenade concussion_grenade", ""},
        {"briefcase_bomb briefcase_bomb_defuse radar airstrike helicopter artillery", ""},
        {"saw_bipod_stand saw_bipod_crouch saw_bipod_prone", ""},
        {"cobra_20mm cobra_ffar hind_ffar defaultweapon", ""}};
    std::vector<std::string> names{"destructible_car", "none"};
    for (const auto& [stems, attachments] : families) {
        for (const std::string_view stem : base::words(stems)) {
            names.push_back(fmt::format("{}_mp", stem));
            for (const std::string_view attachment : base::words(attachments))
                names.push_back(fmt::format("{}_{}_mp", stem, attachment));
        }
    }
    for (const std::string& name : names) EXPECT_TRUE(has<Weapon>(name)) << name;
}

TEST(PackWeapons, NameOnlyWhatThePackHas) {
    for (const std::string& name : test::builtPack().names<Weapon>()) {
        Weapon weapon = packed<Weapon>(name);
        for (const auto& [key, member] : fieldsOf(weapon)) {
            const auto* const* text = std::get_if<std::string*>(&member);
            if (text == nullptr || (*text)->empty()) continue;
            const std::string& value = **text;
            const bool isMaterial =
                key.ends_with("Icon") || key.starts_with("reticle") || key.starts_with("adsOverlayShader");
            const bool missing = (key.ends_with("Anim") && !has<assets::Animation>(value)) ||
                                 (key.find("Model") != std::string::npos && !has<assets::Model>(value)) ||
                                 (isMaterial && !has<assets::Material>(value)) ||
                                 (key.ends_with("Effect") && !has<assets::Effect>(value)) ||
                                 (key == "altWeapon" && !has<Weapon>(value));
            EXPECT_FALSE(missing) << name << " " << key << " " << value;
        }
    }
    for (const std::string& name : test::builtPack().names<assets::Model>()) {
        const auto& model = packed<assets::Model>(name);
        if (model.lods.empty()) continue;
        for (const assets::ModelSurface& surface : model.lods[0].surfaces)
            EXPECT_TRUE(has<assets::Material>(surface.material)) << name << " " << surface.material;
    }
}

TEST(PackWeapons, WorldModelsAreLightAndHaveTheirTags) {
    for (const Weapon& gun : guns()) {
        const assets::Model& model = packed<assets::Model>(gun.worldModel);
        EXPECT_EQ(model.bones[0].name, "tag_weapon");
        for (const char* tag : {"tag_flash", "tag_brass", "tag_clip"})
            EXPECT_EQ(std::ranges::count(model.bones, tag, &assets::Bone::name), 1) << gun.name;
        ASSERT_EQ(model.lods.size(), 3U);
        constexpr std::array<size_t, 3> mostTriangles{5000, 2500, 1500};  // hidden ones too
        for (size_t level = 0; level < 3; ++level) {
            size_t triangles = 0;
            for (const assets::ModelSurface& surface : model.lods[level].surfaces)
                triangles += surface.indices.size() / 3;
            EXPECT_LT(triangles, mostTriangles[level]) << gun.name;
        }
    }
}

TEST(PackWeapons, ActionsLastAsLongAsTheirTimersAndEndInTheIdlePose) {
    for (const Weapon& gun : guns()) {
        const assets::WeaponAnimations& names = gun.animations;
        std::vector<std::string> actions{names.fire, names.adsFire, names.raise, names.sprintOut};
        if (gun.ammunition.segmentedReload) {
            actions.insert(actions.end(), {names.reloadEnd, names.rechamber});
        } else if (names.reload != names.idle) {
            actions.insert(actions.end(), {names.reload, names.reloadEmpty});
            EXPECT_NEAR(packed<assets::Animation>(names.reload).seconds() * 1000, gun.reloadTime, 100)
                << gun.name;
        }
        std::erase(actions, "");
        const Held held{gun};
        const anim::Pose idle = held.posed({names.idle}, 0);
        for (const std::string& action : actions) {
            const anim::Pose end = held.posed({action}, 1);
            for (const char* bone : {"tag_flash", "tag_clip", "j_bolt", "j_index_le_2", "j_index_ri_2"}) {
                EXPECT_LT(glm::distance(held.at(end, bone), held.at(idle, bone)), 0.05F)
                    << gun.name << " " << action << " " << bone;
            }
        }
    }
}

TEST(PackWeapons, AimedSightsMarkTheViewAxisAndLeaveItClear) {
    for (const Weapon& gun : guns()) {
        const Held held{gun};
        const anim::Pose aimed = held.posed({gun.animations.idle, gun.animations.adsUp}, 1);
        const auto faces = held.faces(aimed);
        const bool hasDot = gun.name.ends_with("_reflex_mp");
        EXPECT_TRUE(blocks(held.faces(aimed, hasDot), 0.001F, -0.025F)) << gun.name;
        EXPECT_FALSE(blocks(faces, 0.04F, 0.05F)) << gun.name;
    }
}

TEST(PackWeapons, AnAcogDoesNotShowTheMuzzle) {
    for (const Weapon& gun : guns()) {
        if (!gun.name.ends_with("_acog_mp")) continue;
        const Held held{gun};
        const Vec3 muzzle = held.at(held.posed({gun.animations.idle, gun.animations.adsUp}, 1), "tag_flash");
        constexpr float edgeOfTheLens = 1 / 7.6F;
        EXPECT_GT(-muzzle.z / muzzle.x, edgeOfTheLens) << gun.name;
    }
}

TEST(PackWeapons, ASilencedGunCanShowItsRedDot) {
    EXPECT_EQ(packed<assets::Material>(redDot).techniqueSet, "mc_reflexsight");
    for (Weapon gun : guns()) {
        const size_t suffix = gun.name.find("_silencer_mp");
        if (suffix == std::string::npos || gun.weaponClass == assets::WeaponClass::Pistol) continue;
        const auto& sighted = packed<Weapon>(gun.name.substr(0, suffix) + "_reflex_mp");
        const auto glassOnTheAxis = [&] {
            const Held held{gun};
            const anim::Pose aimed = held.posed({gun.animations.idle, sighted.animations.adsUp}, 1);
            return blocks(held.faces(aimed, true), 0.001F, -0.025F);
        };
        EXPECT_FALSE(glassOnTheAxis()) << gun.name;
        gun.hiddenTags = sighted.hiddenTags;
        EXPECT_TRUE(glassOnTheAxis()) << gun.name;
    }
}

TEST(PackWeapons, AGunnersHandIsOnTheMountedGunsGrip) {
    anim::Rig gunRig;
    gunRig.attach(packed<assets::Model>("weapon_saw_mg_setup"));
    anim::Pose gunPose{gunRig};
    gunPose.solve();
    const auto tag = [&](const char* name) {
        return gunPose.transform(gunRig.findBone(name).value_or(0)).origin;
    };
    const Vec3 grip = tag("j_gun") - Vec3{tag("tag_aim").x, 0, 3.7F};

    anim::Rig body;
    body.attach(packed<assets::Model>("body_mp_usmc_assault"));
    for (const auto& [stance, height] : {std::pair{"stand", 43}, {"crouch", 27}, {"prone", 0}}) {
        anim::Pose pose{body};
        pose.play(anim::Clip{body, packed<assets::Animation>(fmt::format("oiw_{}_mounted", stance))}, 0);
        pose.solve();
        const Vec3 stand{packed<Weapon>(fmt::format("saw_bipod_{}_mp", stance)).turret.playerDistance, 0,
                         height};
        const Vec3 wrist = pose.transform(body.findBone("j_wrist_ri").value_or(0)).origin;
        EXPECT_LT(glm::distance(wrist, stand + grip), 3.5F) << stance;
    }
}

TEST(PackWeapons, BothHandsAreOnTheGun) {
    for (const Weapon& gun : guns()) {
        const Held held{gun};
        const anim::Pose pose = held.posed({gun.animations.idle}, 0);
        const std::vector<Face> faces = held.faces(pose);
        for (const char* finger : {"j_mid_le_1", "j_mid_ri_1"}) {
            const Vec3 joint = held.at(pose, finger);
            float nearest = 100;
            for (const Face& face : faces) nearest = std::min(nearest, glm::distance(face[0], joint));
            EXPECT_LT(nearest, 1.5F) << gun.name << " " << finger;
        }
    }
}

// An arm that cannot reach its goal would let go.
TEST(PackWeapons, HandsStayWhereTheyAreWhileTheGunMoves) {
    for (const Weapon& gun : guns()) {
        const Held held{gun};
        const assets::WeaponAnimations& names = gun.animations;
        const anim::Pose idle = held.posed({names.idle}, 0);
        for (const std::string& action : {names.fire, names.adsFire, names.raise, names.firstRaise,
                                          names.drop, names.sprintIn, names.sprintLoop, names.sprintOut}) {
            if (action.empty()) continue;
            for (const float phase : {0.1F, 0.3F, 0.5F, 0.75F}) {
                const anim::Pose pose = held.posed({action}, phase);
                for (const char* wrist : {"j_wrist_le", "j_wrist_ri"}) {
                    const auto reach = [&](const anim::Pose& in) {
                        return glm::distance(held.at(in, wrist), held.at(in, "tag_flash"));
                    };
                    EXPECT_NEAR(reach(pose), reach(idle), 0.5F) << gun.name << " " << action << " " << wrist;
                }
            }
        }
    }
}

TEST(PackWeapons, HaveTheFiguresOfRealWeaponFiles) {
    SKIP_WITHOUT_CORPUS();
    const auto figuresOf = [](const Weapon& w) {
        return std::tuple{w.type,
                          w.weaponClass,
                          w.playerAnimationType,
                          w.damage,
                          w.minDamage,
                          w.maxDamageRange,
                          w.minDamageRange,
                          w.clipSize,
                          w.fireTime,
                          w.reloadTime,
                          w.reloadEmptyTime,
                          w.raiseTime,
                          w.adsZoomFov,
                          w.motion.hipKick.pitchMax,
                          w.motion.hipSway.maxAngle,
                          w.adsKick.pitchMax,
                          w.killIcon,
                          base::toLower(w.gunModel),
                          base::toLower(w.worldModel),
                          base::toLower(w.animations.reload)};
    };
    for (const char* name : {"ak47_mp", "m40a3_mp", "winchester1200_mp", "frag_grenade_mp"}) {
        const base::Bytes file = base::readFile(test::corpusFolder() / "loose/weapons" / name);
        const Weapon real = formats::readWeaponFile(base::asText(file.bytes()), name, name);
        EXPECT_EQ(figuresOf(packed<Weapon>(name)), figuresOf(real)) << name;
    }
}

}  // namespace
}  // namespace oiw::pack

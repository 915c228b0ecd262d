// The pack's soldiers and their animations, by themselves and against the real ones of community zones.
#include <algorithm>

#include <gtest/gtest.h>

#include "anim/player_script.h"
#include "anim/pose.h"
#include "base/text.h"
#include "built_pack.h"
#include "formats/zone/zone.h"
#include "support/corpus.h"

namespace oiw::pack {
namespace {

using test::packed;

class PosedBody {
public:
    explicit PosedBody(const assets::Model& model = packed<assets::Model>("body_mp_usmc_assault"))
        : rig_{rigOf(model)}, pose_{rig_} {}

    void play(const assets::Animation& animation, float phase, bool over = false) {
        if (!over) pose_.reset();
        pose_.play(anim::Clip{rig_, animation}, phase);
        pose_.solve();
    }
    void play(std::string_view name, float phase = 0, bool over = false) {
        play(packed<assets::Animation>(name), phase, over);
    }

    Transform operator[](std::string_view bone) const {
        const auto index = rig_.findBone(bone);
        if (!index) base::fail("there is no bone '{}'", bone);
        return pose_.transform(*index);
    }

private:
    static anim::Rig rigOf(const assets::Model& model) {
        anim::Rig rig;
        rig.attach(model);
        return rig;
    }

    anim::Rig rig_;
    anim::Pose pose_;
};

std::vector<const assets::Animation*> animationsThatMove(std::string_view bone) {
    std::vector<const assets::Animation*> found;
    for (const std::string& name : test::builtPack().names<assets::Animation>()) {
        const auto& animation = packed<assets::Animation>(name);
        if (std::ranges::count(animation.tracks, bone, &assets::BoneTrack::bone) != 0)
            found.push_back(&animation);
    }
    return found;
}

const assets::Bundle& realCast() {
    static const assets::Bundle cast =
        formats::readZone(test::corpusFolder() / "maps/mp_bouncebuilder/mp_bouncebuilder.ff").bundle;
    return cast;
}

constexpr std::array bodyJoints{"j_mainroot", "j_spine4",   "j_head",     "j_knee_le",
                                "j_ankle_le", "j_knee_ri",  "j_ankle_ri", "j_elbow_le",
                                "j_wrist_le", "j_elbow_ri", "j_wrist_ri"};

TEST(RetailRig, OurAnimationsPutEachRealBodysJointsWhereOursAre) {
    SKIP_WITHOUT_CORPUS();
    const auto animations = animationsThatMove("j_mainroot");
    ASSERT_GT(animations.size(), 150U);
    PosedBody ours;
    int bodies = 0;
    for (const assets::Model& model : realCast().models) {
        if (!model.name.starts_with("body_mp_")) continue;
        ++bodies;
        PosedBody real{model};
        for (const assets::Animation* animation : animations) {
            for (PosedBody* body : {&ours, &real}) {
                body->play("pb_stand_alert");
                body->play(*animation, 0.4F, true);
            }
            for (const char* joint : bodyJoints)
                ASSERT_LT(glm::distance(ours[joint].origin, real[joint].origin), 0.35F)
                    << model.name << ' ' << animation->name << ' ' << joint;
            ASSERT_LT(glm::distance(ours["tag_weapon_right"].origin, real["tag_weapon_right"].origin), 0.35F);
        }
    }
    EXPECT_EQ(bodies, 10);
}

// Joints in the right places could still be rolled about. So this follows directions that the real model has
// as it was made: facing +x, on level feet.
TEST(RetailRig, ARealBodyFacesTheWayThatOurAnimationSays) {
    SKIP_WITHOUT_CORPUS();
    const assets::Model& model =
        *std::ranges::find(realCast().models, "body_mp_usmc_assault", &assets::Model::name);
    PosedBody made{model};
    PosedBody posed{model};
    posed.play("pb_climbup");
    for (const char* bone : {"pelvis", "j_spine4", "j_head", "j_ankle_le", "j_ankle_ri"}) {
        const auto carried = [&](Vec3 direction) {
            return posed[bone].axes.toWorld(made[bone].axes.toLocal(direction));
        };
        EXPECT_GT(carried({1, 0, 0}).x, 0.95F) << bone;
        EXPECT_GT(carried({0, 0, 1}).z, 0.95F) << bone;
    }
}

TEST(RetailRig, ARealAnimationPosesOurBodyAsItDoesARealOne) {
    SKIP_WITHOUT_CORPUS();
    const auto animations = formats::readZone(test::corpusFolder() / "mods/hns/mod.ff").bundle.animations;
    const auto& climb = *std::ranges::find(animations, "pb_climbup", &assets::Animation::name);
    PosedBody ours;
    PosedBody real{*std::ranges::find(realCast().models, "body_mp_usmc_assault", &assets::Model::name)};
    for (const float phase : {0.0F, 0.3F, 0.7F}) {
        ours.play(climb, phase);
        real.play(climb, phase);
        for (const char* joint : bodyJoints)
            EXPECT_LT(glm::distance(ours[joint].origin, real[joint].origin), 0.35F) << joint;
    }
}

// Real arms store no offsets, so the animation alone must give them the lengths that they were modelled with.
TEST(RetailRig, OurAnimationsGiveRealArmsTheirShape) {
    SKIP_WITHOUT_CORPUS();
    const assets::Model& model =
        *std::ranges::find(realCast().models, "viewhands_desert_opfor", &assets::Model::name);
    PosedBody arms{model};
    const auto animations = animationsThatMove("j_index_le_0");
    ASSERT_GT(animations.size(), 300U);
    for (const assets::Animation* animation : animations) {
        arms.play(*animation, 0.5F);
        for (const assets::Bone& bone : model.bones) {
            const bool isOfHand = bone.name.starts_with("j_wrist_") || bone.name.ends_with("_0") ||
                                  bone.name.starts_with("j_mid");
            if (!isOfHand) continue;
            const assets::Bone& parent = model.bones[bone.parent];
            ASSERT_NEAR(glm::distance(arms[bone.name].origin, arms[parent.name].origin),
                        glm::distance(bone.bindTranslation, parent.bindTranslation), 1)
                << animation->name << ' ' << bone.name;
        }
    }
}

TEST(Soldiers, HaveEveryAnimationThatTheirScriptNames) {
    const auto& file = packed<assets::RawFile>("mp/playeranim.script");
    std::set<std::string> named;
    for (const auto& [block, choices] :
         anim::parsePlayerScript(base::asText(file.content.bytes()), file.name).blocks) {
        for (const anim::PlayerScript::Choice& choice : choices) {
            for (const anim::PlayerScript::Move& move : choice.moves) named.insert(move.animation);
        }
    }
    std::set<std::string> made;
    for (const assets::Animation* animation : animationsThatMove("j_spine4")) made.insert(animation->name);
    EXPECT_EQ(named, made);
}

TEST(Soldiers, HaveTheirHeadsWhereTheHitboxesAre) {
    PosedBody body;
    for (const auto& [animation, expected] :
         std::vector<std::pair<std::string, Vec3>>{{"pb_stand_alert", {0, 0, 63}},
                                                   {"pb_stand_ads", {0, 0, 63}},
                                                   {"pb_stand_alert_pistol", {0, 0, 63}},
                                                   {"pb_combatrun_forward_loop", {0, 0, 63}},
                                                   {"pb_crouch_alert", {0, 0, 44}},
                                                   {"pb_crouch_run_forward", {0, 0, 44}},
                                                   {"pb_prone_aim", {12, 0, 10}}}) {
        body.play(animation);
        const Vec3 head = body["j_head"].apply({3, 0.7F, 0});
        EXPECT_LT(glm::distance(head, expected), 4)
            << animation << ": " << head.x << ' ' << head.y << ' ' << head.z;
    }
}

TEST(Soldiers, EndEachFallOnTheGround) {
    PosedBody body;
    int falls = 0;
    for (const assets::Animation* animation : animationsThatMove("j_mainroot")) {
        if (animation->name.find("death") == std::string::npos) continue;
        ++falls;
        body.play(*animation, 1);
        for (const char* joint : bodyJoints)
            EXPECT_NEAR(body[joint].origin.z, 6.5F, 7) << animation->name << ' ' << joint;
    }
    EXPECT_GE(falls, 8);
}

TEST(Soldiers, DoNotSlideOnTheirPlantedFeet) {
    PosedBody body;
    int loops = 0;
    for (const assets::Animation* animation : animationsThatMove("j_mainroot")) {
        const bool isUpright =
            animation->name.find("crawl") == std::string::npos && !animation->name.starts_with("pb_climb");
        if (!animation->loops || animation->rootTranslation.values.empty() || !isUpright) continue;
        const auto toeAt = [&](float phase) {
            body.play(*animation, phase);
            return body["j_ankle_le"].apply({4.75F, 6.5F, 0}) +
                   anim::rootMotion(*animation, phase * static_cast<float>(animation->lastFrame)).origin;
        };
        EXPECT_LT(glm::distance(toeAt(0.04F), toeAt(0.18F)), 1) << animation->name;
        EXPECT_NEAR(toeAt(0.1F).z, 0, 0.6F) << animation->name;
        ++loops;
    }
    EXPECT_GT(loops, 70);
}

// A long gun's grip is 13 inches behind its tag and 3.5 below, and any other weapon's is at the tag.
TEST(Soldiers, KeepTheirRightHandOnTheGrip) {
    PosedBody body;
    for (const assets::Animation* animation : animationsThatMove("tag_weapon_right")) {
        if (animation->name.starts_with("pb_climb")) continue;
        for (const float phase : {0.0F, 0.25F, 0.5F, 0.75F}) {
            body.play(*animation, phase);
            const Vec3 palm = body["j_wrist_ri"].apply({-2.9F, -1.2F, 0});
            const Transform tag = body["tag_weapon_right"];
            ASSERT_LT(
                std::min(glm::distance(palm, tag.origin), glm::distance(palm, tag.apply({-13, 0, -3.5F}))),
                1.6F)
                << animation->name << ' ' << phase;
        }
    }
}

TEST(Soldiers, PointTheGunAheadWhenFiringOverAnyRun) {
    PosedBody body;
    for (const std::string way : {"forward", "back", "left", "right"}) {
        for (const auto& [legs, torso] : {std::pair{"pb_combatrun_" + way + "_loop", "pt_stand_shoot_auto"},
                                          {"pb_crouch_run_" + way, "pt_crouch_shoot_auto"}}) {
            body.play(legs, 0.3F);
            body.play(torso, 0.3F, true);
            EXPECT_GT(body["tag_weapon_right"].axes.forward.x, cosDegrees(3)) << legs;
        }
    }
}

// The original refuses mantles that end more than an inch from these.
TEST(Soldiers, MantleAsFarAsTheOriginalDemands) {
    const auto endOf = [](const std::string& name) {
        const auto& animation = packed<assets::Animation>(name);
        return anim::rootMotion(animation, animation.lastFrame).origin;
    };
    for (int height = 21; height <= 57; height += 6)
        EXPECT_LT(glm::distance(endOf(fmt::format("mp_mantle_up_{}", height)), Vec3{16, 0, height}), 0.1F);
    for (const std::string wall : {"low", "mid", "high"})
        EXPECT_LT(glm::distance(endOf("mp_mantle_over_" + wall), Vec3{31, 0, -18}), 0.1F);
}

}  // namespace
}  // namespace oiw::pack

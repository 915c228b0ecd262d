#include <array>
#include <cmath>

#include <gtest/gtest.h>

#include "anim/pose.h"
#include "base/random.h"

namespace oiw::anim {
namespace {

constexpr float halfRoot = 0.70710678F;
constexpr Quat quarterLeft{0, 0, halfRoot, halfRoot};

testing::AssertionResult isAt(Vec3 actual, Vec3 expected) {
    if (glm::distance(actual, expected) < 1e-3F) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it is at " << actual.x << " " << actual.y << " " << actual.z;
}

// A straight chain along x, with ten inches between bones.
assets::Model chain(const std::vector<std::string>& names) {
    assets::Model model;
    for (const std::string& name : names) {
        const int index = static_cast<int>(model.bones.size());
        model.bones.push_back({.name = name,
                               .parent = index - 1,
                               .translation{index == 0 ? 0 : 10, 0, 0},
                               .bindTranslation{index * 10, 0, 0}});
    }
    return model;
}

assets::Animation holding(const std::string& bone, Quat rotation, Vec3 translation = Vec3{0}) {
    return {.lastFrame = 1, .tracks{{bone, {{0}, {rotation}}, {{0}, {translation}}}}};
}

struct ArmTest : testing::Test {
    static Rig armRig() {
        Rig arm;
        arm.attach(chain({"shoulder", "elbow", "wrist"}));
        return arm;
    }

    Vec3 wrist() {
        pose.solve();
        return pose.transform(2).origin;
    }

    Rig rig = armRig();
    Pose pose{rig};
};

TEST(Placement, AgreesWithTheAxesOfTheSameAngles) {
    base::Random random{1};
    for (int trial = 0; trial < 500; ++trial) {
        const Angles angles{random.between(-180, 180), random.between(-180, 180), random.between(-180, 180)};
        const Vec3 point{random.between(-9, 9), random.between(-9, 9), random.between(-9, 9)};
        const Axes axes = toAxes(angles);
        const Placement placement{rotationOf(angles), {1, 2, 3}};
        ASSERT_TRUE(isAt(placement.apply(point), axes.toWorld(point) + Vec3{1, 2, 3}));
        ASSERT_TRUE(isAt(axesOf(rotationOf(axes)).toWorld(point), axes.toWorld(point)));
        ASSERT_TRUE(isAt((placement.inverse() * placement).apply(point), point));
    }
}

TEST(Rig, HangsAModelFromItsTag) {
    Rig rig;
    rig.attach(chain({"root", "tag_weapon"}));
    const size_t gun = rig.attach(chain({"root", "tag_flash"}), "TAG_WEAPON");
    ASSERT_EQ(rig.bones().size(), 4U);

    const assets::Animation turned = holding("tag_weapon", quarterLeft);
    Pose pose{rig};
    pose.play(Clip{rig, turned}, 0);
    pose.solve();
    EXPECT_TRUE(isAt(pose.transform(rig.findBone("tag_flash").value_or(0)).origin, {10, 10, 0}));
    std::array<Transform, 2> matrices;
    pose.skin(gun, matrices);
    EXPECT_TRUE(isAt(matrices[1].apply({12, 0, 1}), {10, 12, 1}));
}

TEST(Rig, SharesBonesByNameWithAModelThatHasNoTag) {
    Rig rig;
    rig.attach(chain({"hips", "spine", "neck"}));
    const size_t head = rig.attach(chain({"Spine", "Neck", "jaw"}));
    ASSERT_EQ(rig.bones().size(), 4U);

    std::array<Transform, 3> matrices;
    Pose{rig}.skin(head, matrices);
    for (const Transform& matrix : matrices) EXPECT_TRUE(isAt(matrix.apply({0, 0, 0}), {10, 0, 0}));
}

TEST(Rig, PutsAModelWhoseTagIsMissingAtTheOrigin) {
    Rig rig;
    rig.attach(chain({"root", "hand"}));
    rig.attach(chain({"gun"}), "tag_absent");
    EXPECT_TRUE(isAt(Pose{rig}.transform(2).origin, {0, 0, 0}));
}

TEST(Rig, ShrinksWhatFollowsAHiddenBoneToAPoint) {
    Rig rig;
    rig.attach(chain({"gun", "tag_scope"}));
    rig.hide("tag_scope");
    rig.hide("tag_absent");
    std::array<Transform, 2> matrices;
    Pose{rig}.skin(0, matrices);
    EXPECT_TRUE(isAt(matrices[0].apply({1, 2, 3}), {1, 2, 3}));
    EXPECT_TRUE(isAt(matrices[1].apply({1, 2, 3}), {10, 0, 0}));
}

TEST_F(ArmTest, AnimationReplacesRotationAndAddsTranslation) {
    const assets::Animation bent = holding("elbow", quarterLeft, {0, 0, 2});
    pose.play(Clip{rig, bent}, 0);
    pose.play(Clip{rig, bent}, 0);
    EXPECT_TRUE(isAt(wrist(), {10, 10, 2}));

    const assets::Animation keyless{.tracks{{.bone = "elbow"}}};
    pose.play(Clip{rig, keyless}, 0);
    EXPECT_TRUE(isAt(wrist(), {20, 0, 0}));
}

TEST_F(ArmTest, SamplesBetweenUnevenKeysAndWrapsOnlyALoop) {
    assets::Animation slide{.lastFrame = 10};
    slide.tracks = {{"wrist", {}, {{0, 1, 2, 10}, {{0, 0, 0}, {0, 0, 4}, {0, 0, 2}, {0, 0, 10}}}}};
    const auto heightAt = [&](float phase) {
        pose.play(Clip{rig, slide}, phase);
        return wrist().z;
    };
    EXPECT_NEAR(heightAt(0.05F), 2, 1e-4);
    EXPECT_NEAR(heightAt(0.15F), 3, 1e-4);
    EXPECT_NEAR(heightAt(0.6F), 6, 1e-4);
    EXPECT_NEAR(heightAt(1.6F), 10, 1e-4);
    EXPECT_NEAR(heightAt(-1), 0, 1e-4);
    slide.loops = true;
    EXPECT_NEAR(heightAt(1.6F), 6, 1e-4);
    EXPECT_NEAR(heightAt(-0.4F), 6, 1e-4);
    EXPECT_NEAR(heightAt(std::nanf("")), 0, 1e-4);
}

TEST_F(ArmTest, TurnsTheShortWayBetweenKeysOfOppositeSign) {
    const assets::Animation bend{.lastFrame = 2,
                                 .tracks{{"elbow", {{0, 2}, {Quat{}, {0, 0, -halfRoot, -halfRoot}}}, {}}}};
    pose.play(Clip{rig, bend}, 0.5F);
    EXPECT_TRUE(isAt(wrist(), {10 + 10 * halfRoot, 10 * halfRoot, 0}));
}

TEST_F(ArmTest, ALayerFadesInAndLeavesOtherBonesAlone) {
    const assets::Animation body = holding("shoulder", quarterLeft);
    const assets::Animation torso = holding("elbow", quarterLeft);
    pose.play(Clip{rig, body}, 0);
    pose.play(Clip{rig, torso}, 0, 0.5F);
    EXPECT_TRUE(isAt(wrist(), {-10 * halfRoot, 10 + 10 * halfRoot, 0}));
    pose.reset();
    EXPECT_TRUE(isAt(wrist(), {20, 0, 0}));
}

TEST_F(ArmTest, MixesEachBoneAmongTheClipsThatHaveIt) {
    const assets::Animation low = holding("wrist", {}, {0, 0, 0});
    const assets::Animation high = holding("wrist", {}, {0, 0, 8});
    const assets::Animation aside = holding("elbow", {}, {0, 5, 0});
    const std::array clips{Clip{rig, low}, Clip{rig, high}, Clip{rig, aside}};
    const std::array<WeightedClip, 3> mix{
        {{&clips.at(0), 0, 3}, {&clips.at(1), 0, 1}, {&clips.at(2), 0, 0.1F}}};
    for (int frame = 0; frame < 2; ++frame) {
        pose.reset();
        pose.mix(mix);
        EXPECT_TRUE(isAt(wrist(), {20, 5, 2}));
    }
}

TEST_F(ArmTest, AimTurnsAboutTheRigsAxesWhateverTheBonesRoll) {
    const assets::Animation rolled = holding("shoulder", {halfRoot, 0, 0, halfRoot});
    pose.play(Clip{rig, rolled}, 0);
    pose.turn(std::array<size_t, 2>{0, 1}, {.pitch = 90});
    EXPECT_TRUE(isAt(wrist(), {10 * halfRoot, 0, -10 - 10 * halfRoot}));
}

TEST_F(ArmTest, StrideIsHowFarTheRootTravels) {
    const assets::Animation walk{.lastFrame = 30, .rootTranslation{{0, 30}, {{0, 0, 0}, {30, 40, 0}}}};
    const Clip clip{rig, walk};
    EXPECT_FLOAT_EQ(clip.stride(), 50);
    EXPECT_FLOAT_EQ(clip.seconds(), 1);
    EXPECT_TRUE(isAt(rootMotion(walk, 15).origin, {15, 20, 0}));
}

}  // namespace
}  // namespace oiw::anim

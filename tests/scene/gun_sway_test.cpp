#include "scene/gun_sway.h"

#include <cmath>

#include <gtest/gtest.h>

#include "scene/inspection.h"
#include "support/test_weapons.h"

namespace oiw::scene {
namespace {

GunSway carried(const assets::Weapon& weapon, const GunCarry& carry, float seconds, float frame = 0.01F,
                GunSway sway = {}) {
    for (int step = 0; step < std::lround(seconds / frame); ++step) sway.advance(weapon, carry, frame);
    return sway;
}

TEST(GunSway, TakesEachStancesOffsetsAndLosesThemDownTheSights) {
    assets::Weapon rifle = test::plainRifle();
    rifle.motion.moveRate = rifle.motion.turnRate = 6;
    rifle.motion.stances[1] = {
        .offset = {-1, 0.8F, 0}, .move = {0, 0, -2}, .turn = {0, 10, 0}, .moveMinSpeed = 90};
    EXPECT_EQ(carried(rifle, {.speed = 140}, 3).shift(), Vec3{0});

    const GunSway crouched = carried(rifle, {.stance = 1, .speed = 140}, 3);
    EXPECT_LT(glm::distance(crouched.shift(), Vec3{-1, -0.8F, -1}), 1e-3F);
    EXPECT_NEAR(crouched.turn().yaw, 10 * 140.0F / 190, 1e-3F);
    EXPECT_EQ(carried(rifle, {.stance = 1, .speed = 140, .aim = 0.5F}, 3).shift(), Vec3{0});
}

TEST(GunSway, FollowsATurnByItsFiguresAtAnyFrameRate) {
    assets::Weapon rifle = test::plainRifle();
    rifle.motion.hipSway = {.maxAngle = 3, .lerpSpeed = 4, .yawScale = 0.5F, .horizontalScale = 0.3F};
    const GunSway turning = carried(rifle, {.turnRate = {0, 120}}, 3);
    EXPECT_NEAR(turning.turn().yaw, -1, 1e-3F);
    EXPECT_NEAR(turning.shift().y, -0.6F, 1e-3F);
    EXPECT_NEAR(carried(rifle, {.turnRate = {0, 900}}, 3).turn().yaw, -1.5F, 1e-3F);
    EXPECT_NEAR(carried(rifle, {.turnRate = {0, 120}}, 0.2F, 0.002F).turn().yaw,
                carried(rifle, {.turnRate = {0, 120}}, 0.2F, 0.05F).turn().yaw, 1e-3F);
}

TEST(GunSway, KicksNoFurtherThanItsLimitAndComesBack) {
    assets::Weapon rifle = test::plainRifle();
    rifle.motion.maxPitch = 2;
    rifle.motion.hipKick = {.reducedShots = 1,
                            .reducedPercent = 10,
                            .pitchMin = 200,
                            .pitchMax = 200,
                            .acceleration = 800,
                            .maxSpeed = 2000,
                            .speedDecay = 16,
                            .staticDecay = 20};
    const auto after = [&](int earlierShots, float seconds) {
        GunSway sway;
        sway.kick(rifle, 0, earlierShots);
        return carried(rifle, {}, seconds, 0.01F, sway).turn().pitch;
    };
    EXPECT_FLOAT_EQ(after(1, 0.03F), 2);
    EXPECT_GT(after(0, 0.02F), 0.1F);
    EXPECT_LT(after(0, 0.02F), 0.4F);
    EXPECT_NEAR(after(1, 1), 0, 0.01F);
}

TEST(GunSway, DriftsByTheIdleAmountButNotOffTheAim) {
    assets::Weapon rifle = test::plainRifle();
    rifle.motion.hipSway = rifle.motion.adsSway = {.idleAmount = 80, .idleSpeed = 1};
    EXPECT_NEAR(carried(rifle, {}, 1.57F).turn().pitch, 0.8F, 0.01F);
    EXPECT_EQ(carried(rifle, {.aim = 1}, 1.57F).turn(), Angles{});
}

TEST(GunSway, StaysFiniteWhateverTheFigures) {
    base::Random random;
    const auto wild = [&] { return std::array{0.0F, 3e38F, -3e38F, 1e-38F, -1.0F, 5.0F}[random.below(6)]; };
    for (int trial = 0; trial < 500; ++trial) {
        assets::Weapon rifle;
        assets::GunMotion& motion = rifle.motion;
        for (float* figure :
             {&motion.moveRate, &motion.proneMoveRate, &motion.turnRate, &motion.proneTurnRate,
              &motion.maxPitch, &motion.maxYaw, &motion.crouchedIdleFactor, &motion.proneIdleFactor,
              &motion.shellShockSway, &rifle.sights.aimPitch, &rifle.sights.bobFactor})
            *figure = wild();
        for (assets::StanceMotion& stance : motion.stances)
            stance = {Vec3{wild()}, Vec3{wild()}, Vec3{wild()}, wild(), wild()};
        for (assets::Sway* sway : {&motion.hipSway, &motion.adsSway})
            *sway = {wild(), wild(), wild(), wild(), wild(), wild(), wild(), wild()};
        for (assets::GunKick* kick : {&motion.hipKick, &motion.adsKick})
            *kick = {1, wild(), wild(), wild(), wild(), wild(), wild(), wild(), wild(), wild()};

        GunSway sway;
        for (int frame = 0; frame < 10; ++frame) {
            const float aim = static_cast<float>(random.below(3)) / 2;
            sway.kick(rifle, aim, frame % 2);
            sway.advance(rifle, {random.below(3), 190, aim, {300, -300}, {1, 1}, false, true}, 0.05F);
            const Angles turn = sway.turn();
            ASSERT_TRUE(isFinite(sway.shift()) && isFinite({turn.pitch, turn.yaw, turn.roll})) << trial;
        }
    }
}

TEST(Inspection, ShowsTheLeftSideThenTheRightAndReturns) {
    // The eye is behind the gun, above it and to its left.
    const auto leftSideSeen = [](float seconds) {
        return glm::dot(toAxes(inspectionPose(seconds, 1).turn).left, glm::normalize(Vec3{-15, 4, 4}));
    };
    EXPECT_GT(leftSideSeen(1), 0.7F);
    EXPECT_LT(leftSideSeen(2.5F), -0.3F);
    EXPECT_EQ(inspectionPose(0, 1).turn, Angles{});
    EXPECT_NEAR(inspectionPose(inspectionSeconds - 0.01F, 1).turn.roll, 0, 0.2F);
}

}  // namespace
}  // namespace oiw::scene

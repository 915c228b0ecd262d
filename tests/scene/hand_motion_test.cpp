#include "scene/hand_motion.h"

#include <gtest/gtest.h>

#include "support/test_weapons.h"

namespace oiw::scene {
namespace {

class HandsInView : public testing::Test {
protected:
    HandsInView() {
        gun.held() = {.weapon = 0, .clip = 1};
        pass(0.01F);
    }

    void enter(sim::WeaponPhase phase, int lengthMs, int leftMs) {
        gun.phase = phase;
        gun.phaseMs = lengthMs;
        gun.phaseLeftMs = leftMs;
        pass(0.01F);
    }

    void pass(float seconds) { motion.advance(state, weapon, Vec2{0}, seconds); }

    assets::Weapon weapon = test::plainRifle();
    sim::PlayerState state;
    sim::WeaponState& gun = state.weapon;
    HandMotion motion;
};

TEST_F(HandsInView, FadeOutOfAReloadFromWhereItWasCutShort) {
    enter(sim::WeaponPhase::Reloading, 2000, 1500);
    pass(0.2F);
    EXPECT_EQ(motion.current.action, HandAction::Reload);
    EXPECT_EQ(motion.current.weight, 1);

    enter(sim::WeaponPhase::Ready, 0, 0);
    EXPECT_EQ(motion.earlier.action, HandAction::Reload);
    EXPECT_EQ(motion.earlier.progress, 0.25F);
    EXPECT_GT(motion.earlier.weight, 0.5F);
    pass(0.2F);
    EXPECT_EQ(motion.earlier.weight, 0);
}

TEST_F(HandsInView, PutTheCaseAwayBeforeTheGunReturnsOnlyIfWorkWasBrokenOff) {
    const assets::Weapon bombCase;
    motion.advance(state, weapon, Vec2{0}, 0.01F, HandCue{.bombCase = &bombCase});
    enter(sim::WeaponPhase::RaisingQuick, 500, 400);
    EXPECT_EQ(motion.cue.bombCase, &bombCase);
    EXPECT_EQ(motion.current.action, HandAction::QuickDrop);
    enter(sim::WeaponPhase::RaisingQuick, 500, 250);
    EXPECT_EQ(motion.cue.bombCase, nullptr);
    EXPECT_EQ(motion.current.action, HandAction::QuickRaise);
    EXPECT_LT(motion.current.progress, 0.2F);

    motion.advance(state, weapon, Vec2{0}, 0.01F,
                   HandCue{.action = HandAction::Drop, .progress = 0.95F, .bombCase = &bombCase});
    enter(sim::WeaponPhase::RaisingQuick, 500, 400);
    EXPECT_EQ(motion.cue.bombCase, nullptr);
    EXPECT_FLOAT_EQ(motion.current.progress, 0.2F);
}

TEST_F(HandsInView, ShowARocketWhileLoadedAndOnceItIsFetched) {
    weapon.times.reloadShowRocket = 300;
    EXPECT_TRUE(motion.cue.showsRocket);
    gun.held().clip = 0;
    enter(sim::WeaponPhase::Reloading, 2000, 1800);
    EXPECT_FALSE(motion.cue.showsRocket);
    enter(sim::WeaponPhase::Reloading, 2000, 1700);
    EXPECT_TRUE(motion.cue.showsRocket);
}

TEST_F(HandsInView, KeepOneAnimationThroughTheLastThrow) {
    enter(sim::WeaponPhase::Throwing, 800, 800);
    EXPECT_EQ(motion.cue.action, HandAction::LastThrow);
    gun.acted = true;
    gun.held().clip = 0;
    pass(0.01F);
    EXPECT_EQ(motion.cue.action, HandAction::LastThrow);
    gun.held().clip = 1;
    pass(0.01F);
    EXPECT_EQ(motion.cue.action, HandAction::Throw);
}

TEST_F(HandsInView, RaiseTheGunAfterTheKnifeUnlessItFires) {
    enter(sim::WeaponPhase::Knifing, 800, 8);
    enter(sim::WeaponPhase::Ready, 0, 0);
    EXPECT_EQ(motion.current.action, HandAction::QuickRaise);
    ++gun.shots;
    enter(sim::WeaponPhase::Firing, 100, 100);
    EXPECT_EQ(motion.current.action, HandAction::Idle);
    EXPECT_EQ(motion.sinceShot, 0);
}

TEST_F(HandsInView, DoNotFireWhenAPredictedShotIsTakenBack) {
    --gun.shots;
    pass(0.01F);
    EXPECT_GE(motion.sinceShot, longAgo);
}

}  // namespace
}  // namespace oiw::scene

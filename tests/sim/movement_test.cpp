#include <gtest/gtest.h>

#include "arena.h"

namespace oiw::sim {
namespace {

using test::MapBuilder;

// The ground covered in one second, after a second of getting up to speed.
float measuredSpeed(const UserCmd& command, const assets::Weapon& weapon = test::plainRifle()) {
    Arena arena{MapBuilder{}.floor(8192), weapon};
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    arena.held[slot].forward = command.forward;
    arena.held[slot].right = command.right;
    arena.held[slot].buttons = command.buttons;
    arena.held[slot].stance = command.stance;
    arena.run(1);
    const Vec3 start = arena.state(slot).origin;
    arena.run(1);
    return glm::distance(start, arena.state(slot).origin);
}

TEST(Movement, HasTheOriginalsSpeeds) {
    EXPECT_NEAR(measuredSpeed({.forward = 127}), 190, 0.1);
    EXPECT_NEAR(measuredSpeed({.buttons = button::sprint, .forward = 127}), 285, 0.1);
    EXPECT_NEAR(measuredSpeed({.forward = 127, .stance = Stance::Crouch}), 123.5, 0.1);
    EXPECT_NEAR(measuredSpeed({.forward = 127, .stance = Stance::Prone}), 28.5, 0.1);
    EXPECT_NEAR(measuredSpeed({.forward = -127}), 190 * 0.7, 0.1);
    EXPECT_NEAR(measuredSpeed({.right = 127}), 190 * 0.8, 0.1);
    EXPECT_NEAR(measuredSpeed({.forward = 127, .right = 127}), 190, 0.1);
    EXPECT_NEAR(measuredSpeed({.buttons = button::aim, .forward = 127}), 190 * 0.4, 0.1);

    assets::Weapon heavy = test::plainRifle();
    heavy.moveSpeedScale = 0.875F;
    EXPECT_NEAR(measuredSpeed({.forward = 127}, heavy), 166.25, 0.1);
}

TEST(Movement, ASprintLastsFourSeconds) {
    Arena arena;
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    arena.held[slot].forward = 127;
    arena.tap(slot, button::sprint);
    arena.run(3.9F);
    EXPECT_TRUE(arena.state(slot).sprinting);
    arena.run(0.2F);
    EXPECT_FALSE(arena.state(slot).sprinting);
    arena.tap(slot, button::sprint);
    EXPECT_FALSE(arena.state(slot).sprinting);
}

float jumpHeight(bool rounded) {
    Arena arena;
    arena.tune(&Tuning::roundsVelocity, rounded ? 1 : 0);
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    const float ground = arena.state(slot).origin.z;
    arena.held[slot].buttons = button::jump;
    float top = ground;
    int takeOffs = 0;
    for (int tick = 0; tick < 400; ++tick) {
        const bool stood = arena.state(slot).onGround;
        arena.tick();
        takeOffs += stood && !arena.state(slot).onGround ? 1 : 0;
        top = std::max(top, arena.state(slot).origin.z);
    }
    EXPECT_EQ(takeOffs, 1);
    return top - ground;
}

// Players of the original know 41 as the height at 125 frames a second.
TEST(Movement, AJumpRises39Or41WithRoundingAndHoldingTheKeyJumpsOnce) {
    EXPECT_NEAR(jumpHeight(false), 39, 0.1);
    EXPECT_NEAR(jumpHeight(true), 41.3, 0.4);
}

TEST(Movement, HasEachClassesAndStylesSpeeds) {
    struct Row {
        std::string_view kit;
        Buttons buttons;
        float speed;
    };
    for (const auto& [kit, buttons, speed] :
         std::vector<Row>{{"mp5", 0, 190},
                          {"m4", 0, 180.5F},
                          {"saw", 0, 166.25F},
                          {"mp5", button::aim, 152},
                          {"m4", button::aim, 72.2F},
                          {"mp5", button::leanLeft, 76},
                          {"mp5", button::bodycam, 152},
                          {"mp5", button::bodycam | button::sprint, 243.2F}}) {
        Range range;
        const Slot slot = range.place(Team::Allies, {0, 0, 0}, 0, kit);
        range.held[slot].forward = 127;
        range.held[slot].buttons = buttons;
        range.run(1.5F);
        const Vec3 start = range.state(slot).origin;
        range.run(1);
        EXPECT_NEAR(glm::distance(start, range.state(slot).origin), speed, 0.2) << kit << ' ' << buttons;
    }
}

TEST(Movement, GoesByItsSettings) {
    Arena arena;
    arena.tune(&Tuning::speed, 300);
    arena.tune(&Tuning::jumpHeight, 200);
    arena.tune(&Tuning::roundsVelocity, 0);
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    arena.held[slot].forward = 127;
    arena.run(1);
    EXPECT_NEAR(arena.state(slot).velocity.x, 300, 0.1);
    arena.tap(slot, button::jump);
    arena.until([&] { return arena.state(slot).velocity.z <= 0; });
    EXPECT_NEAR(arena.state(slot).origin.z, 200, 0.3);
}

TEST(Movement, ExtremeConditioningDoublesASprint) {
    Range range;
    const Slot slot = range.place(Team::Allies, {0, 0, 0}, 0, "mp5 extreme_conditioning");
    range.held[slot].forward = 127;
    range.tap(slot, button::sprint);
    EXPECT_NEAR(range.until([&] { return !range.state(slot).sprinting; }), 8, 0.02);
}

TEST(Movement, ALandingSlowsThePlayerAndLowersTheNextJump) {
    Arena arena;
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    const PlayerState& state = arena.state(slot);
    arena.held[slot].forward = 127;
    arena.run(1);
    arena.tap(slot, button::jump);
    arena.until([&] { return state.onGround; });
    EXPECT_NEAR(state.velocity.x, 190 * 0.67 * 0.65, 1);
    arena.tap(slot, button::jump);
    arena.until([&] { return state.velocity.z <= 0; });
    EXPECT_NEAR(state.origin.z, 39 / 2.5, 1.5);
}

TEST(Movement, JumpsComeNoCloserThanHalfASecond) {
    Arena arena{openGround().box({-99, -99, 75}, {99, 99, 90})};
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    const PlayerState& state = arena.state(slot);
    arena.tap(slot, button::jump);
    const float flight = arena.until([&] { return state.onGround; });
    ASSERT_LT(flight, 0.3);
    const float wait = arena.until([&] {
        arena.held[slot].buttons ^= button::jump;
        return !state.onGround;
    });
    EXPECT_NEAR(flight + wait, 0.5, 0.02);
}

// Only the speed along the wished direction is limited, so wishing to one side adds to the whole.
TEST(Movement, AStrafeJumpGainsSpeed) {
    Arena arena;
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    const PlayerState& state = arena.state(slot);
    arena.held[slot].forward = 127;
    arena.tap(slot, button::sprint);
    arena.run(1);
    arena.tap(slot, button::jump);
    arena.held[slot].right = 127;
    float fastest = 0;
    arena.until([&] {
        const float speed = glm::length(Vec2{state.velocity});
        fastest = std::max(fastest, speed);
        const float best = std::acos(std::min(186 / speed, 1.0F)) * 57.29578F;
        arena.held[slot].setView({.yaw = atan2Degrees(state.velocity.y, state.velocity.x) - best + 45});
        return state.onGround;
    });
    EXPECT_GT(fastest, 340);
}

// The highest that a player gets after meeting a steep face, above where they met it.
float reboundOffSteepFace(bool jumps) {
    Arena arena{openGround().box({-400, -99, 0}, {0, 99, 300}).ramp({150, -99, 0}, {300, 99, 400})};
    const Slot slot = arena.place(Team::Allies, {-300, 0, 300});
    const PlayerState& state = arena.state(slot);
    arena.held[slot].forward = 127;
    arena.tap(slot, button::sprint);
    arena.until([&] { return state.origin.x > -5; });
    arena.tap(slot, jumps ? button::jump : 0);
    arena.until([&] { return !state.onGround && state.velocity.z < -50; });
    arena.until([&] { return state.velocity.x < 200; });
    const float met = state.origin.z;
    arena.until([&] { return state.velocity.z <= 0; });
    return state.origin.z - met;
}

TEST(Movement, AJumpBouncesUpASteepFaceWhereAFallSlidesDown) {
    EXPECT_GT(reboundOffSteepFace(true), 30);
    EXPECT_LT(reboundOffSteepFace(false), 1);
}

TEST(Movement, StaysOnStairsGoingDown) {
    MapBuilder map = openGround();
    for (float step = 0; step < 8; ++step) map.box({-99, -99, 0}, {step * 16, 99, 64 - step * 8});
    Arena arena{map};
    const Slot slot = arena.place(Team::Allies, {-40, 0, 64});
    arena.held[slot].forward = 127;
    EXPECT_EQ(arena.until([&] { return !arena.state(slot).onGround; }, 2), -1);
    EXPECT_NEAR(arena.state(slot).origin.z, 0, 0.3);
}

TEST(Movement, PassesADoorWithALipAndALowLintel) {
    Arena arena{openGround().box({50, -99, 0}, {58, 99, 3}).box({50, -99, 76}, {58, 99, 200})};
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    arena.held[slot].forward = 127;
    arena.run(1.5F);
    EXPECT_GT(arena.state(slot).origin.x, 200);
}

TEST(Posture, TakesAFifthOfASecondToCrouchAndTwoMoreToLie) {
    Arena arena;
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    for (const auto& [stance, eye, seconds] :
         {std::tuple{Stance::Crouch, 40.0F, 0.2}, {Stance::Prone, 11.0F, 0.4}}) {
        arena.held[slot].stance = stance;
        const float height = eye;
        EXPECT_NEAR(arena.until([&] { return arena.state(slot).eyeHeight == height; }), seconds, 0.01);
    }
}

TEST(Posture, NeedsRoomForTheLegsToLieDown) {
    Arena arena{openGround().box({-40, -500, 0}, {-20, 500, 99})};
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    const PlayerState& state = arena.state(slot);
    arena.held[slot].stance = Stance::Prone;
    arena.run(1);
    EXPECT_EQ(state.stance, Stance::Crouch);
    EXPECT_EQ(state.hint, MoveHint::NoRoomToLie);
    arena.held[slot].setView({.yaw = 180});
    arena.run(1);
    EXPECT_EQ(state.stance, Stance::Prone);
    // Nor can they be swung into the wall.
    arena.held[slot].setView({.yaw = 70});
    arena.run(2);
    EXPECT_GT(glm::abs(state.gait.legsYaw), 65);
}

TEST(Posture, ALyingBodyFollowsTheSlope) {
    Arena arena{openGround().ramp({0, -99, 0}, {400, 99, 200})};
    const Slot slot = arena.place(Team::Allies, {200, 0, 104});
    arena.held[slot].stance = Stance::Prone;
    arena.run(1);
    EXPECT_NEAR(arena.state(slot).gait.tilt, -26.57, 0.5);
}

TEST(Posture, ALeanMovesTheEye15AndStopsAtAWall) {
    Arena arena{openGround().box({-99, 16, 0}, {99, 30, 99})};
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    arena.held[slot].buttons = button::leanRight;
    EXPECT_NEAR(arena.until([&] { return arena.state(slot).lean == 1; }), 0.35, 0.01);
    EXPECT_NEAR(arena.state(slot).eye().y, -15, 0.01);
    arena.held[slot].buttons = button::leanLeft;
    arena.run(1);
    EXPECT_NEAR(arena.state(slot).eye().y, 8, 0.3);
}

TEST(Posture, TheLegsFollowTheViewAfter45Degrees) {
    Arena arena;
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    arena.held[slot].setView({.yaw = 44});
    arena.run(1);
    EXPECT_EQ(arena.state(slot).gait.legsYaw, 0);
    arena.held[slot].setView({.yaw = 46});
    arena.run(1);
    EXPECT_NEAR(arena.state(slot).gait.legsYaw, 46, 0.1);
}

MapBuilder ladderTower() {
    return openGround()
        .box({50, -99, 0}, {900, 99, 300})
        .box({46, -12, 0}, {50, 12, 300}, {assets::contents::playerClip, assets::surface_flags::ladder});
}

TEST(Ladder, IsClimbedAt95WithTheGunAwayAndLeftAtTheTop) {
    Arena arena{ladderTower()};
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    const PlayerState& state = arena.state(slot);
    arena.held[slot].forward = 127;
    arena.held[slot].setView({.pitch = -30});
    arena.run(1);
    arena.held[slot].buttons = button::attack;
    const float start = state.origin.z;
    arena.run(1);
    EXPECT_NEAR(state.origin.z - start, 95, 1);
    EXPECT_TRUE(arena.eventsOf(EventKind::Shot).empty());
    arena.run(2);
    EXPECT_NEAR(state.origin.z, 300, 0.3);
    EXPECT_EQ(state.carriage, Carriage::Free);
    EXPECT_FALSE(arena.eventsOf(EventKind::Shot).empty());
}

TEST(Ladder, HoldsAPlayerStillLetsThemDownAndThrowsAJumpOff) {
    Arena arena{ladderTower()};
    const Slot slot = arena.place(Team::Allies, {25, 0, 200});
    const PlayerState& state = arena.state(slot);
    arena.run(2);
    EXPECT_NEAR(state.origin.z, 200, 2);
    arena.held[slot].forward = 127;
    arena.held[slot].setView({.pitch = 60});
    arena.run(1);
    EXPECT_NEAR(state.origin.z, 110, 6);
    arena.held[slot].forward = 0;
    arena.tap(slot, button::jump);
    EXPECT_NEAR(state.velocity.x, -128, 1);
    EXPECT_GT(arena.until([&] { return state.onGround; }), 0.5);
}

MapBuilder ledgeOf(float height, float depth, uint32_t flag) {
    return openGround()
        .box({40, -99, 0}, {40 + depth, 99, height})
        .box({40, -99, height - 2}, {40 + depth, 99, height + 1}, {assets::contents::mantle, flag});
}

TEST(Mantle, ClimbsEachHeightInItsAnimationsTime) {
    for (const float height : {21.0F, 27.0F, 33.0F, 39.0F, 45.0F, 51.0F, 57.0F}) {
        Arena arena{ledgeOf(height, 200, assets::surface_flags::mantleOn)};
        const Slot slot = arena.place(Team::Allies, {20, 0, 0});
        const PlayerState& state = arena.state(slot);
        EXPECT_EQ(state.hint, MoveHint::Mantle);
        arena.tap(slot, button::jump);
        const float seconds = arena.until([&] { return state.carriage != Carriage::Mantle; });
        EXPECT_NEAR(seconds,
                    test::packed<assets::Animation>(fmt::format("mp_mantle_up_{}", height)).seconds(), 0.03);
        arena.run(0.1F);
        EXPECT_LT(glm::distance(state.origin, Vec3{36, 0, height}), 1) << height;
        EXPECT_TRUE(state.onGround);
    }
}

TEST(Mantle, GoesOverAWallAndNeedsAVolumeAFacingAndRoom) {
    const auto endOf = [](const MapBuilder& map, float yaw) {
        Arena arena{map};
        const Slot slot = arena.place(Team::Allies, {24, 0, 0}, yaw);
        arena.tap(slot, button::jump);
        arena.run(2.5F);
        return arena.state(slot).origin;
    };
    const MapBuilder wall = ledgeOf(45, 8, assets::surface_flags::mantleOver);
    EXPECT_GT(endOf(wall, 30).x, 63);
    EXPECT_LT(endOf(wall, 30).z, 1);
    EXPECT_EQ(endOf(wall, 65).x, 24);
    EXPECT_EQ(endOf(ledgeOf(45, 8, 0), 0).x, 24);
    EXPECT_EQ(endOf(ledgeOf(64, 99, assets::surface_flags::mantleOn), 0).x, 24);
    EXPECT_EQ(endOf(MapBuilder{wall}.box({40, -99, 85}, {48, 99, 200}), 0).x, 24);
    // A window that a crouching player fits.
    EXPECT_GT(endOf(MapBuilder{wall}.box({40, -99, 100}, {48, 99, 200}), 0).x, 63);
}

float heightAfterWalkingInto(const MapBuilder& map, Stance stance = Stance::Stand) {
    Arena arena{map};
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    arena.held[slot].forward = 127;
    arena.held[slot].stance = stance;
    arena.run(4);
    return arena.state(slot).origin.z;
}

TEST(Movement, StepsOver18Or10WhenProne) {
    const auto ledge = [](float height) {
        return MapBuilder{}.floor(8192).box({40, -99, 0}, {4000, 99, height});
    };
    EXPECT_NEAR(heightAfterWalkingInto(ledge(17.5F)), 17.5, 0.3);
    EXPECT_NEAR(heightAfterWalkingInto(ledge(19)), 0, 0.3);
    EXPECT_NEAR(heightAfterWalkingInto(ledge(9), Stance::Prone), 9, 0.3);
    EXPECT_NEAR(heightAfterWalkingInto(ledge(12), Stance::Prone), 0, 0.3);
}

TEST(Movement, ClimbsGentleSlopesOnly) {
    const auto slope = [](float run) {
        return MapBuilder{}
            .floor(8192)
            .ramp({40, -99, 0}, {40 + run, 99, 100})
            .box({40 + run, -99, 0}, {4000, 99, 100});
    };
    EXPECT_NEAR(heightAfterWalkingInto(slope(120)), 100, 0.3);  // 40 degrees
    EXPECT_LT(heightAfterWalkingInto(slope(58)), 25);           // 60 degrees
}

TEST(Movement, SlidesAlongAWallAndStopsAtAnotherPlayer) {
    Arena arena{MapBuilder{}.floor(8192).box({100, -4000, 0}, {116, 4000, 200})};
    const Slot slider = arena.place(Team::Allies, {0, 500, 0}, 45);
    const Slot walker = arena.place(Team::Allies, {-200, -500, 0});
    arena.place(Team::Axis, {0, -500, 0});
    arena.held[slider].forward = arena.held[walker].forward = 127;
    arena.run(3);
    EXPECT_NEAR(arena.state(slider).origin.x, 85, 0.3);
    EXPECT_GT(arena.state(slider).origin.y, 800);
    EXPECT_NEAR(arena.state(walker).origin.x, -30, 0.3);
}

TEST(Movement, StaysLowUnderALowCeiling) {
    Arena arena{MapBuilder{}.floor(8192).box({50, -99, 55}, {300, 99, 80})};
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    arena.held[slot].forward = 127;
    arena.held[slot].stance = Stance::Crouch;
    arena.run(1);
    arena.held[slot].stance = Stance::Stand;
    arena.run(0.5F);
    EXPECT_EQ(arena.state(slot).stance, Stance::Crouch);
    arena.run(2);
    EXPECT_EQ(arena.state(slot).stance, Stance::Stand);
}

TEST(Movement, FallsHurtFrom128AndKillFrom300) {
    for (const auto& [height, health] :
         {std::pair{120.0F, 100}, {135.0F, 96}, {214.0F, 50}, {290.0F, 6}, {305.0F, 0}}) {
        Arena arena;
        const Slot slot = arena.place(Team::Allies, {0, 0, height});
        arena.run(1);
        EXPECT_NEAR(arena.health(slot), health, 3) << height;
    }
}

TEST(Movement, WhoeverFallsOffTheMapDiesAndRespawns) {
    Arena arena{MapBuilder{}.floor(400)};
    const Slot slot = arena.place(Team::Allies, {600, 0, 0});
    arena.run(1);
    EXPECT_FALSE(arena.state(slot).alive);
    arena.run(4);
    EXPECT_TRUE(arena.state(slot).alive);
    EXPECT_TRUE(arena.state(slot).onGround);
    ASSERT_EQ(arena.eventsOf(EventKind::Kill).size(), 1U);
    EXPECT_EQ(arena.eventsOf(EventKind::Kill)[0].cause, DamageCause::Fall);
}

}  // namespace
}  // namespace oiw::sim

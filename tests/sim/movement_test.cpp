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

TEST(Movement, AJumpRises39AndHoldingTheKeyJumpsOnce) {
    Arena arena;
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
    EXPECT_NEAR(top - ground, 39, 0.1);
    EXPECT_EQ(takeOffs, 1);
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
    for (const auto& [height, health] : {std::pair{120.0F, 100}, {214.0F, 50}, {310.0F, 0}}) {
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

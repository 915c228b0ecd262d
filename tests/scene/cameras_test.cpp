#include <gtest/gtest.h>

#include "base/random.h"
#include "scene/player_camera.h"
#include "scene/scene.h"
#include "support/test_maps.h"
#include "support/test_weapons.h"

namespace oiw::scene {
namespace {

float yawAfter(HelmetCamera& camera, float gunYaw, float hold, int frames) {
    for (int frame = 0; frame < frames; ++frame) camera.advance({.yaw = gunYaw}, hold, 0, 0.01F);
    return wrapDegrees(camera.angles(Vec2{0}).yaw);
}

TEST(SharedScreen, NarrowsAFlatViewAndWidensATallOne) {
    const render::Viewport screen{0, 0, 1920, 1080};
    EXPECT_EQ(wideningFor(screen, screen), 1);
    EXPECT_EQ(wideningFor({960, 540, 960, 540}, screen), 1);
    EXPECT_NEAR(wideningFor({0, 540, 1920, 540}, screen), 0.707F, 0.001F);
    EXPECT_NEAR(wideningFor({960, 0, 960, 1080}, screen), 1.414F, 0.001F);
}

TEST(HelmetCamera, StaysWhileTheGunIsInItsFreeZoneAndLagsBeyondIt) {
    HelmetCamera camera;
    camera.reset({.yaw = 170});
    EXPECT_NEAR(yawAfter(camera, 176, 0, 100), 170, 0.1F);
    EXPECT_LT(glm::length(camera.look().turn), 1e-3F);

    EXPECT_NEAR(yawAfter(camera, -100, 0, 1), -100 - HelmetCamera::leash.y, 0.1F);
    EXPECT_GT(camera.look().turn.y, 1);
    EXPECT_NEAR(yawAfter(camera, -100, 0, 200), -108, 0.1F);
    EXPECT_EQ(yawAfter(camera, 30, 1, 1), 30);
}

class OverTheShoulder : public testing::Test {
protected:
    Transform settle(const Transform& sight) {
        for (int frame = 0; frame < 200; ++frame) camera.advance(sight, 0, 0, shown, room, 0.01F);
        return camera.place(sight, room);
    }

    static float missBy(const Transform& place, Vec3 target) {
        return glm::length(glm::cross(target - place.origin, place.axes.forward));
    }

    collision::World room{test::MapBuilder{}.room({-500, -500, 0}, {500, 500, 120}).build()};
    sim::Snapshot shown;
    ShoulderCamera camera;
};

TEST_F(OverTheShoulder, LooksAtWhatAShotWouldHit) {
    const Transform sight{.origin = {0, 0, 60}};
    const Transform place = settle(sight);
    EXPECT_LT(place.origin.x, -60);
    EXPECT_LT(place.origin.y, -10);
    EXPECT_LT(missBy(place, {500, 0, 60}), 0.1F);

    sim::PlayerView& enemy = shown.players.emplace_back();
    enemy.slot = 1;
    enemy.alive = true;
    enemy.origin = {150, 0, 0};
    EXPECT_LT(missBy(settle(sight), {150, 0, 60}), 0.1F);
}

TEST_F(OverTheShoulder, NeverLeavesTheRoom) {
    base::Random random;
    for (int frame = 0; frame < 2000; ++frame) {
        const Transform sight{toAxes({random.between(-85, 85), random.between(0, 360)}),
                              {random.between(420, 485), random.between(420, 485), random.between(5, 100)}};
        camera.advance(sight, 0, 0, shown, room, 0.01F);
        const Vec3 at = camera.place(sight, room).origin;
        ASSERT_TRUE(at.x < 498 && at.y < 498 && at.z > 2 && at.z < 118) << frame;
    }
}

class PlayersCamera : public testing::Test {
protected:
    PlayersCamera() {
        level.voidZ = -1000;
        level.weapons[0].projectile.explosion = {.radius = 256, .innerDamage = 300};
        own.state.alive = true;
    }

    // The widest that the camera strays from straight ahead meanwhile, in degrees.
    float watch(float seconds) {
        float widest = 0;
        for (int frame = 0; frame < static_cast<int>(seconds * 100); ++frame) {
            camera.advance(shown, own, level, 0.01F);
            shown.events.clear();
            const Vec3 forward = outlook().camera.axes.forward;
            widest = glm::max(widest, atan2Degrees(glm::length(Vec2{forward.y, forward.z}), forward.x));
        }
        return widest;
    }

    Outlook outlook() const { return camera.outlook(own.state, level, {}); }

    sim::Level level{
        .collision = collision::World{test::MapBuilder{}.room({-500, -500, 0}, {500, 500, 200}).build()},
        .weapons = {test::plainRifle()}};
    sim::Snapshot shown;
    sim::OwnView own;
    PlayerCamera camera;
};

TEST_F(PlayersCamera, ShakesNearABlastAndSettles) {
    shown.events = {{.kind = sim::EventKind::Explosion, .to = {900, 0, 0}}};
    EXPECT_EQ(watch(0.5F), 0);
    shown.events = {{.kind = sim::EventKind::Explosion, .to = {200, 0, 0}}};
    EXPECT_GT(watch(2), 0.5F);
    EXPECT_LT(watch(1), 0.01F);
}

TEST_F(PlayersCamera, RollsIntoALeanWithoutLeavingTheAim) {
    own.state.lean = 1;
    own.state.eyeShift = {0, -15, 0};
    EXPECT_EQ(watch(0.1F), 0);
    EXPECT_EQ(outlook().camera.origin, own.state.eye());
    EXPECT_LT(outlook().camera.axes.up.y, -0.1F);
    EXPECT_TRUE(outlook().look.isPlain());
}

TEST_F(PlayersCamera, KeepsTheBodyAboveTheMiddleAfterDeathEvenAgainstAWall) {
    for (const float x : {0.0F, -480.0F}) {
        own.state = {.epoch = static_cast<uint8_t>(own.state.epoch + 1), .alive = true, .origin = {x, 0, 0}};
        watch(0.1F);
        own.state.alive = false;
        watch(3);
        const render::Camera dead = outlook().camera;
        const Vec3 body = dead.axes.toLocal(own.state.origin + Vec3{0, 0, 6} - dead.origin);
        EXPECT_NEAR(atan2Degrees(body.z, body.x), 3, 0.5F) << x;
        EXPECT_TRUE(outlook().showsBody) << x;
        EXPECT_GT(dead.origin.x, -498) << x;
    }
}

TEST_F(PlayersCamera, GoesAlongWithABodyThatABlastThrowsAnyWay) {
    base::Random random;
    for (int death = 0; death < 20; ++death) {
        own.state = {.epoch = static_cast<uint8_t>(own.state.epoch + 1), .alive = true};
        watch(0.1F);
        own.state.alive = false;
        const Vec3 lands{random.between(-480, 480), random.between(-480, 480), 6};
        for (int frame = 0; frame < 250; ++frame) {
            const float flown = glm::min(static_cast<float>(frame) / 120, 1.0F);
            const Vec3 hips = glm::mix(Vec3{0, 0, 36}, lands, flown) + Vec3{0, 0, 240 * flown * (1 - flown)};
            camera.advance(shown, own, level, 0.01F, hips);
            const render::Camera dead = outlook().camera;
            const Vec3 body = dead.axes.toLocal(hips - dead.origin);
            if (frame < 100) continue;
            ASSERT_LT(atan2Degrees(glm::length(Vec2{body.y, body.z}), body.x), dead.verticalFov / 2)
                << death << ", frame " << frame;
        }
    }
}

}  // namespace
}  // namespace oiw::scene

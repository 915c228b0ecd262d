#include <gtest/gtest.h>

#include "scene/helmet_camera.h"
#include "scene/shoulder_camera.h"
#include "support/test_maps.h"

namespace oiw::scene {
namespace {

float yawAfter(HelmetCamera& camera, float gunYaw, float hold, int frames) {
    for (int frame = 0; frame < frames; ++frame) camera.advance({.yaw = gunYaw}, hold, 0, 0.01F);
    return wrapDegrees(camera.angles(Vec2{0}).yaw);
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

}  // namespace
}  // namespace oiw::scene

// Ray-traced light. Debian's software driver has none, so ctest runs these again on a newer one.
#include "render/stage.h"

namespace oiw::test {
namespace {

class Rays : public Stage {
protected:
    Rays() {
        settings.graphics = {
            .preset = render::Preset::Software, .tracing = render::Tracing::High, .shadows = true};
        world.sun = {glm::normalize(Vec3{-1, 0, 1}), Vec3{0}};
    }

    void addWallInAmbient(uint8_t ambient) {
        addLitWall({ambient, ambient, ambient, 130}, {0, 0, 0, 130}, 255, {assets::LightType::Sun});
    }

    // Behind the camera, facing the wall, and so wide that the wall sees next to no sky.
    void addBackWall(Rgba colour, assets::Shading shading) {
        addMaterial("back", colour, shading);
        addWall("back", {-20, 0, 0}, 20000);
    }

    void shootUntilSettled() {
        for (int i = 0; i < 12; ++i) shoot();
    }
};

#define SKIP_WITHOUT_RAYS() \
    if (!load().canTraceRays()) GTEST_SKIP() << renderer->deviceName() << " cannot trace rays"

TEST_F(Rays, LeaveTheLightBakedWhereTheDriverLacksThem) {
    addWallInAmbient(20);
    if (load().canTraceRays()) GTEST_SKIP() << "this driver has them";
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{20});
}

TEST_F(Rays, BringTheSkyWithoutNoiseOnLow) {
    settings.graphics.tracing = render::Tracing::Low;
    addWallInAmbient(0);
    SKIP_WITHOUT_RAYS();
    shootUntilSettled();
    // A wall sees half sky and half ground. Without a light grid the sky is 0.75, and the ground has a
    // quarter of its energy.
    for (int at = 0; at < 64 * 64; ++at)
        ASSERT_NEAR(pixel(at % 64, at / 64).x, 255 * 0.75F * std::sqrt(0.625F), 8) << at;
}

TEST_F(Rays, AreNeverDarkerThanTheLightmap) {
    addWallInAmbient(90);
    addBackWall(black, assets::Shading::Lit);
    SKIP_WITHOUT_RAYS();
    shootUntilSettled();
    for (int at = 0; at < 64 * 64; ++at) ASSERT_TRUE(isNear(pixel(at % 64, at / 64), Vec3{90}));
}

TEST_F(Rays, TakeLightFromWhatGlows) {
    addWallInAmbient(10);
    addBackWall({60, 0, 0, 255}, assets::Shading::Unlit);
    SKIP_WITHOUT_RAYS();
    shootUntilSettled();
    EXPECT_NEAR(pixel().x, 60 * std::sqrt(6.0F), 4);
    EXPECT_LT(pixel().y, 16);
}

TEST_F(Rays, BounceTheSunOffAColouredFloor) {
    world.sun = {{0, 0, 1}, Vec3{1}};
    addWallInAmbient(0);
    addMaterial("floor", green, assets::Shading::Lit);
    bundle.models = {
        {.name = "floor", .bones = {{}}, .lods = {{.surfaces = {squareSurface("floor", Vec3{0}, 10)}}}}};
    world.staticModels = {{"floor", {toAxes({.pitch = 90}), {0, 0, -150}}, 2000}};
    SKIP_WITHOUT_RAYS();
    shootUntilSettled();
    EXPECT_NEAR(pixel().x, 255 * 0.75F * std::sqrt(0.5F), 8);
    EXPECT_GT(pixel().y, 235);
}

TEST_F(Rays, FindTheMapsShadowsAndKeepThoseOfWhatMoves) {
    world.sun.colour = Vec3{0.3F};
    addWallInAmbient(170);
    addMaterial("caster", black, assets::Shading::Lit);
    addWall("caster", {20, 0, 80}, 20);
    const assets::Model card{.bones = {{}}, .lods = {{.surfaces = {squareSurface("caster", Vec3{0}, 20)}}}};
    SKIP_WITHOUT_RAYS();
    view().models = {{renderer->model(card), {.origin = {20, 60, 80}}}};
    shootUntilSettled();
    EXPECT_COLOUR(pixel(), Vec3{170});
    EXPECT_COLOUR(pixel(13, 32), Vec3{170});
    EXPECT_COLOUR(pixel(50, 32), Vec3{170 + 76.5F * std::sqrt(0.5F)});

    view().scope = {.camera = {.verticalFov = 10}};
    shoot();
    EXPECT_COLOUR(pixel(40, 32), Vec3{170});
}

TEST_F(Rays, CanBeTracedThroughAnEmptyMap) {
    world.skyImage = addImage(cubePixels({blue, blue, blue, blue, blue, blue}));
    SKIP_WITHOUT_RAYS();
    shoot();
    EXPECT_COLOUR(pixel(), toColour(blue));
}

}  // namespace
}  // namespace oiw::test

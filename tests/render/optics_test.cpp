// What a view looks through: lens looks, scopes and reflex sights.
#include "render/stage.h"

namespace oiw::test {
namespace {

class Optics : public Stage {
protected:
    // How many pixels of a row are more than half lit in one channel.
    int litInRow(int y, int channel) const {
        int count = 0;
        for (int x = 0; x < picture.width; ++x) count += pixel(x, y)[channel] > 127 ? 1 : 0;
        return count;
    }

    // A white square on black, 32 pixels wide.
    void addTarget() {
        addMaterial("target", white);
        addWall("target", {100, 0, 0}, 50);
    }

    // A lens with retail's figures, in a view 8 degrees high: a degree is 8 pixels.
    void addSight(const assets::Pixels& reticle) {
        assets::Material& material = addMaterial("lens", white);
        material.techniqueSet = "mc_reflexsight";
        material.colourMap.image = addImage(reticle);
        material.detailScale = Vec2{25};
        view().camera.firstPersonVerticalFov = 8;
        view().models = {
            {.model = load().model(lens), .placement = {.origin = {20, 0, 0}}, .firstPerson = true}};
    }

    assets::Model lens{.bones = {{}}, .lods = {{.surfaces = {squareSurface("lens", Vec3{0}, 1)}}}};
};

TEST_F(Optics, DistortionMagnifiesTheMiddleAndKeepsTheCorners) {
    addTarget();
    addMaterial("corner", red);
    addWall("corner", {100, 95, 95}, 5);
    view().look.distortion = 0.5F;
    shoot();
    EXPECT_NEAR(litInRow(32, 1), 43, 1);  // p (1 + p^2 / 4) / 1.5 = 0.5 at p = 0.673
    EXPECT_COLOUR(pixel(0, 0), toColour(red));
}

TEST_F(Optics, VignetteDarkensOnlyTowardsTheCorners) {
    addMaterial("wall", white);
    addWall("wall", {100, 0, 0}, 200);
    view().look.vignette = 0.6F;
    shoot();
    EXPECT_COLOUR(pixel(), toColour(white));
    EXPECT_COLOUR(pixel(63, 63), Vec3{255 * 0.4F});
}

TEST_F(Optics, AberrationDrawsRedLargerThanBlue) {
    addTarget();
    view().look.aberration = 0.6F;
    shoot();
    EXPECT_GT(litInRow(32, 0), 32);
    EXPECT_EQ(litInRow(32, 1), 32);
    EXPECT_LT(litInRow(32, 2), 32);
}

TEST_F(Optics, ATurnSmearsAlongItselfAndABlurEveryWay) {
    addTarget();
    view().look.turn = {0, 15};
    shoot();
    EXPECT_NEAR(pixel(48, 32).x, 110, 40);
    EXPECT_COLOUR(pixel(32, 48), Vec3{0});
    EXPECT_COLOUR(pixel(), toColour(white));

    view().look = {.blur = 0.1F};
    shoot();
    EXPECT_NEAR(pixel(48, 32).x, 110, 50);
    EXPECT_NEAR(pixel(32, 48).x, 110, 50);
    EXPECT_COLOUR(pixel(32, 56), Vec3{0});
}

TEST_F(Optics, GrainKeepsTheBrightnessAndChangesWithItsSeed) {
    addMaterial("wall", {128, 128, 128, 255});
    addWall("wall", {100, 0, 0}, 200);
    view().look.grain = 0.2F;
    shoot();
    const render::Capture first = picture;
    float sum = 0;
    for (int i = 0; i < 64 * 64; ++i) sum += pixel(i % 64, i / 64).x;
    EXPECT_NEAR(sum / (64 * 64), 128, 1.5);
    view().look.grainSeed = 1;
    shoot();
    EXPECT_NE(picture.rgba, first.rgba);
}

TEST_F(Optics, ALookStaysInItsViewAndUnderTheHud) {
    settings.samples = 4;
    addMaterial("wall", red);
    addWall("wall", {100, 0, 0}, 60);
    frame.views.resize(4, view());
    for (int i = 0; i < 4; ++i) frame.views[i].viewport = {i % 2 * 32, i / 2 * 32, 32, 32};
    frame.views[0].camera.verticalFov = 40;  // all red
    frame.views[1].camera.axes = toAxes({.yaw = 180});
    frame.overlay = {{.corners = render::rectangle({40, 8}, {4, 4})}};
    shoot();
    const render::Capture plain = picture;

    frame.views[1].look = {.distortion = 0.3F, .turn = {10, 40}, .blur = 0.3F};
    shoot();
    EXPECT_EQ(picture.rgba, plain.rgba);

    renderer->resize(80, 80);
    shoot();
    EXPECT_COLOUR(pixel(31, 16), toColour(red));
    EXPECT_COLOUR(pixel(70, 70), Vec3{0});
}

TEST_F(Optics, AScopeShowsItsOwnCameraInACircleWithoutTheGun) {
    addMaterial("wall", blue);
    addMaterial("far", red);
    addMaterial("lens", green);
    addWall("wall", {1000, 0, 0}, 2000);
    addWall("far", {900, 0, 0}, 45);
    view().models = {
        {.model = load().model(lens), .placement = {.origin = {1.5F, 0, -1}}, .firstPerson = true}};
    view().scope = {.camera = {.verticalFov = 2 * atan2Degrees(1, 10)}, .size = 0.75F};
    shoot();
    EXPECT_EQ(litInRow(32, 0), 24);                // half of the circle
    EXPECT_COLOUR(pixel(32, 50), toColour(blue));  // where the gun was
    EXPECT_COLOUR(pixel(32, 56), Vec3{0});         // the rim
    EXPECT_COLOUR(pixel(51, 53), toColour(green));
}

TEST_F(Optics, AScopesReticleIsCutToItsCircleInEachView) {
    settings.samples = 4;
    addMaterial("wall", blue);
    addMaterial("reticle", {255, 0, 0, 128});
    addWall("wall", {100, 0, 0}, 300);
    view().scope = {.size = 0.75F, .reticle = load().material("reticle")};
    view().viewport = {0, 0, 64, 32};
    frame.views.push_back(view());
    frame.views[1].viewport.y = 32;
    shoot();
    for (const int top : {0, 32}) {
        EXPECT_COLOUR(pixel(32, top + 16), Vec3{128, 0, 127});
        EXPECT_COLOUR(pixel(20, top + 4), toColour(blue));
    }

    view().scope = {.size = 0};
    shoot();
    EXPECT_COLOUR(pixel(32, 16), toColour(blue));
}

TEST_F(Optics, ARedDotLiesWhereTheGunPointsAndOnlyInItsLens) {
    addSight(plainPixels(1, {white}));
    shoot();
    EXPECT_GT(pixel().y, 200);
    EXPECT_GT(pixel(34, 32).x, 200);
    EXPECT_LT(pixel(34, 32).y, 40);
    EXPECT_NEAR(litInRow(32, 0), 7, 1);

    Transform& placement = view().models[0].placement;
    placement.origin = {20, 0.6F, -0.6F};
    shoot();
    EXPECT_GT(pixel().y, 200);

    placement.axes = toAxes({.pitch = 1, .yaw = 2});
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{0});
    EXPECT_GT(pixel(16, 40).y, 200);

    placement = {.origin = {20, 1.5F, 0}};
    shoot();
    EXPECT_EQ(litInRow(32, 0), 0);
}

TEST_F(Optics, ARedDotNeedsNoImageOrScale) {
    addSight(plainPixels(1, {white}));
    bundle.materials[0].colourMap.image = "missing";
    bundle.materials[0].detailScale = Vec2{1};
    view().models[0].model = load().model(lens);
    shoot();
    EXPECT_NEAR(litInRow(32, 0), 7, 1);
}

TEST_F(Optics, AReflexSightsMapMayShapeItsReticle) {
    std::vector<Rgba> texels(64, black);
    texels[1 * 8 + 6] = red;
    addSight(plainPixels(8, texels));
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{0});
    EXPECT_GT(pixel(37, 26).x, 200);
}

}  // namespace
}  // namespace oiw::test

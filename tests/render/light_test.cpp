// Live light: the sun's shadows, ambient occlusion and point lights.
#include "render/stage.h"

namespace oiw::test {
namespace {

// The sun shines down at 45 degrees from behind the camera, so a square at `above`, out of sight, shades the
// middle of the wall.
class LiveLight : public Stage {
protected:
    LiveLight() {
        settings.graphics = {.preset = render::Preset::Medium, .smoothing = false, .postEffects = false};
        world.sun = {glm::normalize(Vec3{-1, 0, 1}), Vec3{0.5F}};
        addLitWall({60, 60, 60, 130}, {0, 0, 0, 130}, 255, {assets::LightType::Sun});
    }

    const Vec3 above{20, 0, 80};
    const Vec3 shaded{60};
    const Vec3 sunlit{60 + 127.5F * std::sqrt(0.5F)};
    assets::Model card{.bones = {{}}, .lods = {{.surfaces = {squareSurface("caster", Vec3{0}, 20)}}}};
};

TEST_F(LiveLight, OnHighWithoutPostEffectsIsWithinThreePercentOfTheLightmapFormula) {
    settings.graphics = {.preset = render::Preset::High, .postEffects = false};
    world.lightmaps[0].secondary = addImage(plainPixels(1, {{40, 50, 60, 170}, {100, 80, 20, 110}}));
    bundle.materials.back().normalMap.image = addImage(Rgba{0, 100, 0, 160});
    shootForSeconds();
    const Vec3 bump = slope(160, 100);
    const Vec3 expected =
        Vec3{40, 50, 60} * bump.z + Vec3{100, 80, 20} * glm::dot(bump, slope(170, 110)) +
        255.0F * world.sun.colour * glm::dot(Vec3{-bump.z, -bump.x, -bump.y}, world.sun.direction);
    float worst = 0;
    for (int at = 0; at < 64 * 64; ++at)
        worst = std::max(worst, glm::length(pixel(at % 64, at / 64) / expected - 1.0F));
    EXPECT_LT(worst, 0.03F);
}

TEST_F(LiveLight, IsShadedByAnUnseenCasterAndThroughTheHolesOfACutOut) {
    addMaterial("caster", white, assets::Shading::Invisible).techniqueSet = "wc_shadowcaster";
    addWall("caster", above + Vec3{0, 60, 0}, 20);
    assets::Material& fence = addMaterial("fence", white);
    fence.colourMap.image = addImage(plainPixels(2, {white, {0, 0, 0, 0}}));
    fence.state.alphaTest = assets::AlphaTest::AtLeastHalf;
    addWall("fence", above, 20);
    shoot();
    EXPECT_COLOUR(pixel(13, 32), shaded);
    EXPECT_COLOUR(pixel(28, 32), shaded);
    EXPECT_COLOUR(pixel(35, 32), sunlit);
    EXPECT_COLOUR(pixel(28, 45), sunlit);
}

TEST_F(LiveLight, FollowsWhatMovesAndFallsOnMarks) {
    addMaterial("caster", red);
    addMaterial("mark", white, assets::Shading::Lit);
    world.brushModels.push_back({.firstSurface = 1});
    addWall("caster", Vec3{0}, 20);
    view().models = {{.model = load().model(card), .placement = {.origin = above}, .onlyShadow = true}};
    view().sprites = {{.corners = square({100, 0, 0}, 4), .material = renderer->material("mark")}};
    shoot();
    const Vec3 shadedMark = pixel();
    EXPECT_COLOUR(pixel(36, 32), shaded);

    view().models[0].castsShadow = false;
    view().brushes = {{1, {.origin = above + Vec3{0, 60, 0}}}};
    shoot();
    EXPECT_COLOUR(pixel(36, 32), sunlit);
    EXPECT_COLOUR(pixel(13, 32), shaded);
    EXPECT_COLOUR(pixel() - shadedMark, sunlit - shaded);

    view().brushes.clear();
    shoot();
    EXPECT_COLOUR(pixel(13, 32), sunlit);
}

TEST_F(LiveLight, KeepsTheMapsShadowsAndGivesTheSamePictureAfterAnyWalk) {
    addMaterial("caster", red);
    bundle.models = {card};
    bundle.models[0].name = "card";
    for (int i = -3; i <= 3; ++i)
        world.staticModels.push_back({"card", {.origin = above + Vec3{0, 50, 7} * static_cast<float>(i)}});
    shoot();
    const render::Capture fresh = picture;
    const uint32_t firstDraws = stats.draws;
    view().camera.axes = toAxes({.yaw = 20});
    shoot();
    EXPECT_LT(stats.draws, firstDraws);
    EXPECT_EQ(stats.draws, 3U);  // the wall's depth, the wall and the sky

    view().camera.axes = {};
    for (const Vec3 place :
         {Vec3{0, 700, 300}, Vec3{-900, -500, 0}, Vec3{0, -300, -700}, Vec3{-70, 90, 0}, Vec3{0}}) {
        view().camera.origin = place;
        shoot();
    }
    for (int at = 0; at < 64 * 64; ++at)
        ASSERT_TRUE(isNear(pixel(at % 64, at / 64), pixelAt(fresh, at % 64, at / 64)));
    EXPECT_COLOUR(pixel(), shaded);
}

TEST_F(LiveLight, ReachesThroughEachCascadeAndLeavesTheDistanceToTheLightmap) {
    addMaterial("caster", red);
    addWall("caster", above - Vec3{100, 0, -100}, 50);
    for (const float range : {400.0F, 1500.0F, 4000.0F, 9000.0F}) {
        view().camera = {.origin = {100 - range, 0, 0}, .verticalFov = 2 * atan2Degrees(150, range)};
        shoot();
        EXPECT_COLOUR(pixel(), range < 9000 ? shaded : sunlit) << range;
        EXPECT_COLOUR(pixel(8, 50), sunlit) << range;
    }
}

TEST_F(LiveLight, ShadesEachViewAndAScope) {
    addMaterial("caster", red);
    addWall("caster", above, 20);
    view().viewport.height = 32;
    frame.views.push_back(view());
    frame.views[1].viewport.y = 32;
    frame.views[1].camera.origin.y = 100;
    frame.views[1].scope = {.camera = {.verticalFov = 10}, .size = 0.5F};
    shoot();
    EXPECT_COLOUR(pixel(32, 16), shaded);
    EXPECT_COLOUR(pixel(32, 48), shaded);
    EXPECT_COLOUR(pixel(48, 48), shaded);
    EXPECT_COLOUR(pixel(32, 60), sunlit);
}

TEST_F(LiveLight, DarkensOnlyTheAmbientLightBesideALedge) {
    settings.graphics.shadows = false;
    settings.graphics.occlusion = true;
    view().camera.verticalFov = 20;
    addMaterial("ledge", red);
    addWall("ledge", {97, 20, 0}, 20);
    shoot();
    EXPECT_LT(pixel(32, 32).x, sunlit.x - 3);
    EXPECT_GT(pixel(32, 32).x, sunlit.x - shaded.x);
    EXPECT_COLOUR(pixel(55, 32), sunlit);
}

TEST_F(LiveLight, AddsTheStrongestPointLightsWithOrWithoutADepthPass) {
    view().lights.assign(40, {.origin = {90, -80, 80}, .radius = 20, .colour = {0, 0, 0.01F}});
    view().lights.push_back({.origin = {50, 0, 0}, .radius = 75, .colour = {0.9F, 0.3F, 0}});
    for (const render::Preset preset : {render::Preset::Medium, render::Preset::Software}) {
        renderer.reset();
        settings.graphics.preset = preset;
        shoot();
        EXPECT_COLOUR(pixel(), sunlit + Vec3{0.9F, 0.3F, 0} * (255.0F / 3));
        EXPECT_COLOUR(pixel(10, 32), sunlit);
        EXPECT_EQ(renderer->validationErrors(), 0U);
    }
}

}  // namespace
}  // namespace oiw::test

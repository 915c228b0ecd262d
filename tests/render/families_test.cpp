// What each family of technique sets does to a surface, by its formula.
#include "render/stage.h"

namespace oiw::test {
namespace {

using assets::BlendFactor;
using assets::Shading;

class Families : public Stage {
protected:
    assets::Material& addEffect(const std::string& techniqueSet, Rgba colour,
                                BlendFactor source = BlendFactor::One,
                                BlendFactor destination = BlendFactor::One) {
        assets::Material& material = addMaterial("effect", colour);
        material.techniqueSet = techniqueSet;
        material.state = {
            .source = source, .destination = destination, .cull = assets::Cull::None, .depthWrite = false};
        return material;
    }

    void addBackdrop(Rgba colour) {
        addMaterial("wall", colour);
        addWall("wall", {100, 0, 0}, 300);
    }

    void shootSprite(Vec3 centre, float halfSize = 10) {
        view().sprites = {{.corners = square(centre, halfSize),
                           .material = (renderer ? *renderer : load()).material("effect")}};
        shoot();
    }
};

TEST_F(Families, ABeamFadesAsItTurnsEdgeOn) {
    // Full at a squared cosine of 0.75, and gone at 0.25.
    assets::Material& beam = addEffect("wc_unlit_falloff_add", red);
    beam.falloff = {0, 0, 2, -0.5F};
    beam.falloffEnd = Vec4{1};
    addWall("effect", {1000, 0, 0}, 30);
    for (const auto& [angle, expected] : {std::pair{0.0F, 255.0F}, {45.0F, 127.5F}, {62.0F, 0.0F}}) {
        const Axes axes = toAxes({.yaw = angle});
        view().camera = {
            .origin = Vec3{1000, 0, 0} - axes.forward * 1000.0F, .axes = axes, .verticalFov = 10};
        shoot();
        EXPECT_COLOUR(pixel(), Vec3{expected, 0, 0});
    }
}

TEST_F(Families, ADoorwaysSheetBrightensWithTheDistanceFromItsOpening) {
    assets::Material& sheet =
        addEffect("wc_unlit_distfalloff", white, BlendFactor::DestinationColour, BlendFactor::SourceColour);
    sheet.falloff = {0.01F, -0.5F, 0, 0};
    sheet.falloffBegin = Vec4{0.8F};
    sheet.falloffEnd = Vec4{0.5F};
    addWall("effect", {40, 0, 0}, 30);
    for (assets::WorldVertex& vertex : vertices) vertex.uv = {40, 0};
    addBackdrop({100, 100, 100, 255});
    for (const auto& [x, expected] : {std::pair{0.0F, 100.0F}, {-60.0F, 130.0F}, {-200.0F, 160.0F}}) {
        view().camera.origin.x = x;
        shoot();
        EXPECT_COLOUR(pixel(), Vec3{expected});
    }
}

TEST_F(Families, ASoftParticleFadesBeforeAWallWithOrWithoutMultisampling) {
    addEffect("effect_zfeather_add", red).feather = {1 / 40.0F, 40, 0, 0};
    addBackdrop(black);
    for (const int samples : {1, 4}) {
        renderer.reset();
        settings.samples = samples;
        shootSprite({50, 0, 0});
        EXPECT_COLOUR(pixel(), toColour(red));
        shootSprite({90, 0, 0});
        EXPECT_COLOUR(pixel(), toColour(red) / 4.0F);
        EXPECT_EQ(renderer->validationErrors(), 0U);
    }
}

TEST_F(Families, AnEyeOffsetBringsAFlareOutOfItsLamp) {
    addEffect("effect_add_eyeoffset", red).eyeOffset.x = 20;
    addBackdrop(black);
    shootSprite({110, 0, 0}, 22);
    EXPECT_COLOUR(pixel(37, 32), toColour(red));
    EXPECT_COLOUR(pixel(39, 32), Vec3{0});
    shootSprite({130, 0, 0});
    EXPECT_COLOUR(pixel(), Vec3{0});
}

TEST_F(Families, NoFogShinesThroughAViewsOwnFog) {
    addEffect("effect_add_nofog", red);
    addBackdrop(black);
    view().fog = {.halfway = 50, .colour = {0, 0, 1}};
    shootSprite({50, 0, 0});
    EXPECT_COLOUR(pixel(), Vec3{255, 0, 255 * 0.75F});
}

TEST_F(Families, ADistortionShiftsWhatIsBehindItButNotWhatIsInFront) {
    addEffect("distortion_scale", {255, 128, 0, 255}).distortionScale = {60, 60, 0, 0};  // 8 of 64 pixels
    addBackdrop(blue);
    addMaterial("far", red);
    addMaterial("near", green);
    addWall("far", {96, -24, 0}, 6);
    addWall("near", {20, -5, 5}, 1.5F);
    shootSprite({50, 0, 0}, 40);
    EXPECT_COLOUR(pixel(32, 32), toColour(red));
    EXPECT_COLOUR(pixel(40, 32), toColour(blue));
    EXPECT_COLOUR(pixel(32, 24), toColour(blue));
    EXPECT_COLOUR(pixel(40, 24), toColour(green));
}

TEST_F(Families, WaterIsItsOwnColourFromAboveMirrorsTheSkyFromLowDownAndMoves) {
    world.skyImage = addImage(cubePixels({red, red, red, red, red, red}));
    assets::Material& water = addMaterial("water", white, Shading::Water);
    water.colourMap.image = "a placeholder that is missing";
    water.waterColour = {0, 0, 0.8F, 1};
    water.environment = {0, 1, 3, 0};
    addWall("water", {20, 0, 0}, 2000);
    view().camera.verticalFov = 10;
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{0, 0, 204});

    view().camera.axes = toAxes({.yaw = 82});
    shoot();
    EXPECT_GT(pixel().x, pixel().z);
    const render::Capture before = picture;
    frame.seconds = 1;
    shoot();
    EXPECT_NE(picture.rgba, before.rgba);
}

TEST_F(Families, FoliageTakesNoSunAndAnUnknownSetIsLitAsUsual) {
    world.sun = {{-1, 0, 0}, Vec3{0.5F}};
    addLitWall({50, 50, 50, 130}, {0, 0, 0, 130}, 255, {assets::LightType::Sun}).techniqueSet =
        "wc_ambient_t0c0";
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{50});
    bundle.materials.back().techniqueSet = "wc_unheard_of_r0c0_b1c1";
    load();
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{177.5F});
}

TEST_F(Families, PhysicalShineMirrorsMoreAtASlantAndKeepsGoldGolden) {
    settings.graphics.originalLook = false;
    assets::Material& gold = addLitWall({128, 128, 128, 130}, {0, 0, 0, 130}, 0);
    gold.colourMap.image = addImage(black);
    gold.specularMap.image = addImage(Rgba{255, 204, 51, 255});
    gold.environment = {2, 4, 2, 0};
    const Rgba dim{40, 40, 40, 255};  // 160 in the scene
    world.reflectionProbes = {{}, {{}, addImage(cubePixels({dim, dim, dim, dim, dim, dim}))}};
    shoot();
    // Half of the light, in linear terms.
    EXPECT_COLOUR(pixel(), Vec3{1, 0.8F, 0.2F} * 160.0F * std::sqrt(0.5F));

    view().camera = {.origin = {90, -100, 0}, .axes = toAxes({.yaw = 85}), .verticalFov = 5};
    shoot();
    EXPECT_GT(pixel().z, 90);
    EXPECT_LT(pixel().x, 160);
}

}  // namespace
}  // namespace oiw::test

// The map's surfaces: light, materials, images and the sky.
#include <cmath>

#include "render/stage.h"

namespace oiw::test {
namespace {

using assets::BlendFactor;
using assets::Shading;

using Surfaces = Stage;

TEST_F(Surfaces, TakeDirectionalLightmapsAndTheVisiblePartOfTheSun) {
    world.sun = {glm::normalize(Vec3{-2, -1, 2}), {0.6F, 0.4F, 0.2F}};
    assets::Material& material =
        addLitWall({40, 50, 60, 170}, {100, 80, 20, 110}, 153, {assets::LightType::Sun});
    material.colourMap.image = addImage(Rgba{200, 220, 240, 255});
    material.normalMap.image = addImage(Rgba{0, 100, 0, 160});
    material.colourTint = {1, 0.8F, 1, 1};
    for (assets::WorldVertex& vertex : vertices) vertex.colour = {128, 255, 255, 255};  // blue comes first
    shoot();

    const Vec3 bump = slope(160, 100);
    const Vec3 facing{-bump.z, -bump.x, -bump.y};
    const Vec3 light =
        (Vec3{40, 50, 60} * bump.z + Vec3{100, 80, 20} * glm::dot(bump, slope(170, 110))) / 255.0F +
        world.sun.colour * 0.6F * glm::dot(facing, world.sun.direction);
    EXPECT_COLOUR(pixel(), Vec3{200, 220 * 0.8F, 120} * light);
}

TEST_F(Surfaces, TakeASpotLightInsideItsConeOnly) {
    addLitWall(black, black, 255,
               {.type = assets::LightType::Spot,
                .colour = {1, 0.5F, 0},
                .direction = {-1, 0, 0},
                .origin = {20, 0, 0},
                .radius = 320,
                .cosOuter = 0.9F,
                .cosInner = 0.95F,
                .exponent = 1});
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{255, 127.5F, 0} * (1 - 80.0F / 320));
    EXPECT_COLOUR(pixel(56, 32), Vec3{0});
}

TEST_F(Surfaces, TakeAnOmniLightByItsAngleItsDistanceAndItsBakedShadow) {
    addLitWall(
        black, black, 204,
        {.type = assets::LightType::Omni, .colour = {0, 0.5F, 1}, .origin = {60, 0, 0}, .radius = 100});
    shoot();
    for (const int x : {32, 42, 52, 63}) {
        const float range = glm::length(Vec3{40, (static_cast<float>(x) - 31.5F) * 100 / 32, 50.0F / 32});
        EXPECT_COLOUR(pixel(x, 32), Vec3{0, 102, 204} * (40 / range * std::max(1 - range / 100, 0.0F))) << x;
    }
}

TEST_F(Surfaces, ReflectARealProbeAndNeverTheRedPlaceholder) {
    assets::Material& material = addLitWall(black, black, 0);
    material.specularMap.image = addImage(Rgba{255, 255, 128, 255});
    material.environment = {0.8F, 4, 2.5F, 0};
    const Rgba behind{40, 200, 200, 128};
    world.reflectionProbes = {{{100, 0, 0}, addImage(cubePixels({red, red, red, red, red, red}))},
                              {{9000, 0, 0}, addImage(cubePixels({blue, blue, blue, blue, blue, blue}))},
                              {{0, 0, 0}, addImage(cubePixels({white, behind, white, white, white, white}))}};
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{40, 200, 100} * 0.5F * 0.8F);
}

TEST_F(Surfaces, ThatTheSieveTakesShareADrawAndKeepTheirOwnProbes) {
    settings.graphics = {
        .preset = render::Preset::Medium, .smoothing = false, .postEffects = false, .originalLook = true};
    assets::Material& material = addLitWall(black, black, 0);
    material.specularMap.image = addImage(white);
    material.environment = {1, 1, 1, 0};
    for (const Rgba colour : {red, green, blue})
        world.reflectionProbes.push_back(
            {{}, addImage(cubePixels({colour, colour, colour, colour, colour, colour}))});
    world.surfaces[0].reflectionProbe = 1;
    shoot();
    const uint32_t drawsOfOne = stats.draws;

    assets::WorldSurface& nearer = addWall("wall", {80, 40, 0}, 20);
    nearer.lightmap = 0;
    nearer.primaryLight = 1;
    nearer.reflectionProbe = 2;
    load();
    shoot();
    EXPECT_COLOUR(pixel(48, 32), toColour(green));
    EXPECT_COLOUR(pixel(16, 32), toColour(blue));
    EXPECT_EQ(stats.draws, drawsOfOne);
}

TEST_F(Surfaces, GlintWhereTheyMirrorTheSun) {
    world.sun = {{-1, 0, 0}, {0.5F, 0.5F, 0.5F}};
    assets::Material& material = addLitWall(black, black, 255, {assets::LightType::Sun});
    material.colourMap.image = addImage(black);
    material.specularMap.image = addImage(white);
    material.environment = {1, 1, 1, 0.8F};
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{255 * 0.5F * 0.8F});
    EXPECT_COLOUR(pixel(48, 32), Vec3{0});
}

TEST_F(Surfaces, AddTheirDetailMapAroundMidGrey) {
    addMaterial("wall", {100, 100, 100, 255}).detailMap.image = addImage(Rgba{178, 128, 78, 255});
    addWall("wall", {100, 0, 0}, 200);
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{150, 100, 50});
}

TEST_F(Surfaces, TakeBlackOpsCamouflageAsFarAsTheirAlphaSays) {
    assets::Material& material = addMaterial("wall", {100, 100, 100, 102});
    material.techniqueSet = "mc_l_sm_r0c0n0s0_wpn_clrdtl";
    material.detailMap.image = addImage(Rgba{178, 128, 78, 255});
    addWall("wall", {100, 0, 0}, 200);
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{120, 100, 80});
}

TEST_F(Surfaces, BlendFromBackToFrontAsTheirStateSays) {
    const auto addPane = [&](const char* name, Rgba colour, BlendFactor source, BlendFactor destination,
                             Vec3 at) {
        addMaterial(name, colour).state = {.source = source, .destination = destination, .depthWrite = false};
        addWall(name, at, 10);
    };
    addPane("near", {255, 0, 0, 128}, BlendFactor::SourceAlpha, BlendFactor::InverseSourceAlpha, {80, 0, 0});
    addPane("far", {0, 255, 0, 128}, BlendFactor::One, BlendFactor::InverseSourceAlpha, {90, 0, 0});
    addPane("add", {200, 0, 0, 128}, BlendFactor::One, BlendFactor::One, {80, 40, 0});
    addPane("multiply", {128, 128, 128, 255}, BlendFactor::Zero, BlendFactor::SourceColour, {80, -40, 0});
    addMaterial("wall", {0, 0, 200, 255});
    addWall("wall", {100, 0, 0}, 200);
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{128, 64, 50});
    EXPECT_COLOUR(pixel(16, 32), Vec3{100, 0, 200});
    EXPECT_COLOUR(pixel(48, 32), Vec3{0, 0, 100});
}

TEST_F(Surfaces, AreCutOutByEachAlphaTest) {
    const std::vector<Rgba> alphas{{255, 255, 255, 0},   {255, 255, 255, 0},   {255, 255, 255, 127},
                                   {255, 255, 255, 127}, {255, 255, 255, 129}, {255, 255, 255, 129}};
    addWall("cutout", {100, 0, 0}, 100);
    const std::array<std::pair<assets::AlphaTest, Vec3>, 3> cases{
        {{assets::AlphaTest::AboveZero, {0, 255, 255}},
         {assets::AlphaTest::BelowHalf, {255, 255, 0}},
         {assets::AlphaTest::AtLeastHalf, {0, 0, 255}}}};
    for (const auto& [test, expected] : cases) {
        assets::Material& material = addMaterial("cutout", white);
        material.colourMap.image = addImage(plainPixels(6, alphas));
        material.state.alphaTest = test;
        load();
        shoot();
        EXPECT_COLOUR(Vec3(pixel(10, 32).x, pixel(32, 32).x, pixel(54, 32).x), expected);
    }
}

TEST_F(Surfaces, ShowTheSideThatTheirStateKeeps) {
    addMaterial("back", red).state.cull = assets::Cull::Back;
    addMaterial("front", green).state.cull = assets::Cull::Front;
    addMaterial("none", blue).state.cull = assets::Cull::None;
    addWall("back", {100, 50, 0}, 20);
    addWall("front", {100, 0, 0}, 20);
    addWall("none", {100, -50, 0}, 20);
    shoot();
    EXPECT_COLOUR(pixel(16, 32) + pixel(32, 32) + pixel(48, 32), Vec3{255, 0, 255});
    view().camera = {.origin = {200, 0, 0}, .axes = toAxes({.yaw = 180}), .verticalFov = 90};
    shoot();
    EXPECT_COLOUR(pixel(16, 32) + pixel(32, 32) + pixel(48, 32), Vec3{0, 255, 255});
}

TEST_F(Surfaces, KeepDecalsOnTopAndStayVisibleFarFromTheOrigin) {
    const Vec3 far{120000, -90000, 30000};
    addMaterial("wall", red);
    addMaterial("decal", green).state.polygonOffset = 1;
    addMaterial("horizon", blue);
    addWall("decal", far + Vec3{0.01F, 0, 0}, 30);
    addWall("wall", far, 400);
    addWall("horizon", far + Vec3{250000, 0, 0}, 1e6F);
    view().camera.origin = far - Vec3{200, 100, 0};
    view().camera.axes = toAxes({.yaw = 26.6F});
    shoot();
    for (int x = 30; x < 34; ++x) EXPECT_COLOUR(pixel(x, 32), toColour(green));
    EXPECT_COLOUR(pixel(50, 32), toColour(red));
    EXPECT_COLOUR(pixel(1, 32), toColour(blue));
}

TEST_F(Surfaces, OutsideTheViewAreSkippedAndTheRestShareOneDraw) {
    addMaterial("wall", red);
    for (const float y : {-50.0F, 0.0F, 50.0F, 500.0F}) addWall("wall", {100, y, 0}, 20);
    addWall("wall", {-100, 0, 0}, 20);
    shoot();
    EXPECT_EQ(stats.draws, 2U);  // the sky is one draw of one triangle
    EXPECT_EQ(stats.triangles, 3 * 2 + 1U);
}

TEST_F(Surfaces, OfABrushModelAppearOnlyWhereTheyArePlaced) {
    addMaterial("door", green);
    world.brushModels.emplace_back();
    addWall("door", {100, 0, 0}, 20);
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{0});

    view().camera.axes = toAxes({.yaw = 90});
    view().brushes = {{1, {toAxes({.yaw = 90}), {0, 0, 50}}}, {99, {}}};
    shoot();
    EXPECT_COLOUR(pixel(32, 16), toColour(green));
    EXPECT_COLOUR(pixel(), Vec3{0});
}

TEST_F(Surfaces, LeaveTheSkyShowingTheFaceThatTheCameraTurnsTo) {
    const std::array<Rgba, 6> faces{red, green, blue, white, Rgba{255, 255, 0, 255}, Rgba{0, 255, 255, 255}};
    const std::array<Angles, 6> turns{
        {{}, {.yaw = 180}, {.yaw = 90}, {.yaw = -90}, {.pitch = -90}, {.pitch = 90}}};
    world.skyImage = addImage(cubePixels(faces));
    addMaterial("sky", black, Shading::Sky);
    addWall("sky", {100, 0, 0}, 200);
    for (size_t face = 0; face < faces.size(); ++face) {
        view().camera.axes = toAxes(turns[face]);
        shoot();
        EXPECT_COLOUR(pixel(), toColour(faces[face]));
    }
    view().camera = {.verticalFov = 140};
    shoot();
    EXPECT_COLOUR(pixel(0, 32), toColour(faces[2]));
    EXPECT_COLOUR(pixel(32, 0), toColour(faces[4]));
}

TEST_F(Surfaces, ReadEachPixelFormat) {
    using enum assets::PixelFormat;
    struct Case {
        assets::PixelFormat format;
        std::vector<uint8_t> bytes;
        Vec3 overBlack;
    };
    // Each DXT block picks its first colour, which is magenta in 5:6:5 bits.
    const std::vector<Case> cases{
        {Bgr8, {10, 20, 30}, {30, 20, 10}},
        {Luminance8, {90}, Vec3{90}},
        {LuminanceAlpha8, {200, 128}, Vec3{100}},
        {Dxt1, {0x1F, 0xF8, 0, 0, 0, 0, 0, 0}, {255, 0, 255}},
        {Dxt3, {0x55, 0x55, 0x55, 0x55, 0x55, 0x55, 0x55, 0x55, 0x1F, 0xF8, 0, 0, 0, 0, 0, 0}, {85, 0, 85}},
        {Dxt5, {51, 0, 0, 0, 0, 0, 0, 0, 0x1F, 0xF8, 0, 0, 0, 0, 0, 0}, {51, 0, 51}},
    };
    addWall("wall", {100, 0, 0}, 200);
    for (const Case& each : cases) {
        assets::Material& material = addMaterial("wall", white);
        material.state = {.source = BlendFactor::SourceAlpha, .destination = BlendFactor::InverseSourceAlpha};
        material.colourMap.image =
            addImage({.format = each.format, .width = 1, .height = 1, .surfaces = {base::Bytes{each.bytes}}});
        load();
        shoot();
        EXPECT_COLOUR(pixel(), each.overBlack);
    }
}

TEST_F(Surfaces, UseSmallerMipsFarAway) {
    assets::Pixels mipped = plainPixels(32, std::vector<Rgba>(1024, red));
    for (uint32_t size = 16; size > 0; size /= 2) {
        mipped.surfaces.push_back(
            plainPixels(size, std::vector<Rgba>(size_t{size} * size, green)).surfaces[0]);
    }
    addMaterial("wall", white).colourMap.image = addImage(mipped);
    addWall("wall", {100, 0, 0}, 100);
    shoot();
    EXPECT_COLOUR(pixel(), toColour(red));
    view().camera.origin.x = -700;
    shoot();
    EXPECT_COLOUR(pixel(), toColour(green));
}

TEST_F(Surfaces, TurnGreyWhereAnImageIsUnusable) {
    assets::Pixels truncated = plainPixels(1, {red});
    truncated.width = 64;
    assets::Pixels tooManyMips = plainPixels(1, {red});
    tooManyMips.surfaces.push_back(tooManyMips.surfaces[0]);
    addWall("wall", {100, 0, 0}, 200);
    for (const assets::Pixels& pixels :
         {truncated, tooManyMips, cubePixels({red, red, red, red, red, red}), assets::Pixels{}}) {
        addMaterial("wall", white).colourMap.image = addImage(pixels);
        load();
        shoot();
        EXPECT_COLOUR(pixel(), Vec3{128});
    }
}

TEST_F(Surfaces, FadeIntoFogByHalvesAndSoDoesTheHorizon) {
    fog = {.start = 100, .halfway = 200, .colour = {0, 0, 1}};
    addMaterial("wall", red);
    addWall("wall", {500, 0, 0}, 50);
    addWall("wall", {50, 30, 0}, 5);
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{255, 0, 0} * 0.25F + Vec3{0, 0, 255} * 0.75F);
    EXPECT_COLOUR(pixel(13, 32), Vec3{255, 0, 0});
    EXPECT_COLOUR(pixel(50, 32), Vec3{0, 0, 255});
    EXPECT_LT(pixel(32, 0).b, 220);
}

TEST_F(Surfaces, ThatAddLightAddNoFog) {
    fog = {.halfway = 100, .colour = {0, 0, 0.5F}};
    addMaterial("beam", red).state = {.destination = BlendFactor::One, .depthWrite = false};
    addWall("beam", {100, 0, 0}, 50);
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{127.5F, 0, 127.5F});
}

TEST_F(Surfaces, BeyondAnyRealMapAreRefused) {
    addWall("wall", {100, 0, 0}, 200).triangleCount = 60000;
    world.indices = base::Bulk{std::vector<uint16_t>(180000)};
    world.brushModels.resize(1000, world.brushModels[0]);
    EXPECT_THROW(load(), base::Error);
}

}  // namespace
}  // namespace oiw::test

// What a frame adds to the map (models, sprites, views and the overlay), and the renderer's life.
#include <cstdlib>
#include <thread>

#include "base/files.h"
#include "base/random.h"
#include "render/frustum.h"
#include "render/stage.h"
#include "render/uv_scale.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

class Frames : public Stage {
protected:
    static Transform at(Vec3 origin) { return {.origin = origin}; }

    assets::Model card{
        .name = "card", .bones = {{}}, .lods = {{.surfaces = {squareSurface("card", Vec3{0}, 10)}}}};
};

TEST_F(Frames, DrawCopiesOfAStaticModelTogetherAtTheirDetailLevels) {
    addMaterial("card", red);
    addMaterial("coarse", green);
    card.lods = {{200, {squareSurface("card", Vec3{0}, 10)}}, {1000, {squareSurface("coarse", Vec3{0}, 60)}}};
    bundle.models = {card};
    world.staticModels = {
        {"card", at({100, 50, 0})},
        {"card", at({400, -200, 0}), 4},  // four times the size keeps its detail four times as far
        {"card", at({400, 0, 0})},
        {"card", at({1200, 0, 600})},        // beyond its last level
        {"card", at({100, 0, -50}), 1, 80},  // beyond its own cull distance
        {"card", at({-200, 0, 0})},          // behind
        {"no such model", at({-9000, 0, 0})},
    };
    shoot();
    EXPECT_COLOUR(pixel(16, 32), toColour(red));
    EXPECT_COLOUR(pixel(50, 32), toColour(red));
    EXPECT_COLOUR(pixel(32, 32), toColour(green));
    EXPECT_EQ(stats.draws, 3U);  // two levels and the sky
    EXPECT_EQ(stats.triangles, 3 * 2 + 1U);
}

// A grid of one point, at the origin, which sees the sun. Only the cube's -x side is lit.
assets::LightGrid gridOfOnePoint(std::array<uint8_t, 3> rgb) {
    assets::LightGridColours colours{};
    for (const size_t index : {20, 22, 32, 34}) colours[index] = rgb;
    // A row: first column 4096, one column, first z 2048, one z, first entry 0. Then one run of one point.
    const std::vector<uint8_t> row{0, 16, 1, 0, 0, 8, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0};
    return {.sunPrimaryLight = 1,
            .mins = {4096, 4096, 2048},
            .maxs = {4096, 4096, 2048},
            .rowStarts = base::Bulk{std::vector<uint16_t>{0}},
            .rowData = base::Bytes{row},
            .entries = base::Bulk{std::vector<assets::LightGridEntry>{{0, 1, 0}}},
            .colours = base::Bulk{std::vector<assets::LightGridColours>{colours}}};
}

TEST_F(Frames, LightModelsAndMarksByTheGridAndTheSun) {
    world.lightGrid = gridOfOnePoint({20, 30, 40});
    world.sun = {{-0.6F, 0, 0.8F}, {0.5F, 0.25F, 0}};
    addMaterial("card", {200, 200, 200, 255}, assets::Shading::Lit);
    view().models = {{.model = load().model(card), .placement = at({50, 0, 0}), .lightingOrigin = Vec3{0}}};
    view().sprites = {{.corners = square({20, 10, 0}, 3), .material = renderer->material("card")}};
    shoot();
    const Vec3 expected = 200.0F * (2.0F * Vec3{20, 30, 40} / 255.0F + world.sun.colour * 0.6F);
    EXPECT_COLOUR(pixel(), expected);
    EXPECT_COLOUR(pixel(16, 32), expected);
}

TEST_F(Frames, LightModelsByTheLampThatTheGridNames) {
    world.lightGrid = gridOfOnePoint({0, 0, 0});
    world.lightGrid.sunPrimaryLight = 2;
    world.primaryLights = {
        {}, {.type = assets::LightType::Omni, .colour = {1, 0.5F, 0}, .origin = {-100, 0, 0}, .radius = 400}};
    addMaterial("card", white, assets::Shading::Lit);
    view().models = {{.model = load().model(card), .placement = at({50, 0, 0}), .lightingOrigin = Vec3{0}}};
    shoot();
    EXPECT_COLOUR(pixel(), Vec3{255, 127.5F, 0} * 0.75F);
}

TEST_F(Frames, DrawShapesWithTheColoursOfTheirCorners) {
    view().shapeVertices = {{{100, 0, 0}},
                            {{100, 100, 100}, {}, {2, 0, 0, 1}},
                            {{100, -100, 100}, {}, {0, 0, 0, 1}},
                            {{100, 0, -100}, {}, {0, 1, 0, 1}}};
    view().shapes = {{.firstVertex = 1, .vertexCount = 3}};
    shoot();
    // The middle is half of the last corner, and a quarter of each of the others.
    EXPECT_NEAR(pixel().x, 122, 4);
    EXPECT_NEAR(pixel().y, 130, 4);
    EXPECT_COLOUR(pixel(4, 60), Vec3{0});
}

TEST_F(Frames, KeepSquaresSquareFrom4To3To32To9) {
    addMaterial("wall", white);
    addWall("wall", {100, 0, 0}, 50);
    for (const int width : {48, 64, 84, 128}) {
        (renderer ? *renderer : load()).resize(width, 36);
        view().viewport = {0, 0, width, 36};
        shoot();
        EXPECT_COLOUR(pixel(width / 2 + 8, 26), toColour(white));
        EXPECT_COLOUR(pixel(width / 2 + 9, 26) + pixel(width / 2 + 8, 27), Vec3{0});
    }
}

TEST_F(Frames, KeepAModelsTextureUpright) {
    addMaterial("card", white).colourMap.image = addImage(plainPixels(2, {red, green, blue, white}));
    view().models = {{load().model(card), at({10, 0, 0})}};
    shoot();
    EXPECT_COLOUR(pixel(4, 4), toColour(red));
    EXPECT_COLOUR(pixel(60, 4), toColour(green));
    EXPECT_COLOUR(pixel(4, 60), toColour(blue));
}

TEST_F(Frames, PoseRigidAndBlendedSurfacesByTheirBones) {
    addMaterial("rigid", red);
    addMaterial("blended", green);
    assets::ModelSurface rigid = squareSurface("rigid", Vec3{0}, 10);
    rigid.rigidRuns[0].bone = 2;
    assets::ModelSurface blended = squareSurface("blended", {1, 0, 0}, 10);
    blended.rigidRuns.clear();
    blended.weights.assign(4, {{0, 1, 0, 0}, {49151, 16384, 0, 0}});
    const assets::Model puppet{.bones = {{}, {}, {}}, .lods = {{.surfaces = {rigid, blended}}}};

    // In its bind pose it would be behind the camera, so culling must follow the bones.
    frame.bones = {at({999, 0, 0}), at({200, 0, 0}), at({200, 0, 200}), at({200, 50, 0})};
    view().models = {{load().model(puppet), at({-100, 0, 0}), 1, 3}};
    shoot();
    EXPECT_COLOUR(pixel(16, 32), toColour(red));
    EXPECT_COLOUR(pixel(32, 16), toColour(green));
    EXPECT_COLOUR(pixel(), Vec3{0});

    view().models = {{renderer->model(puppet), at({100, 0, 0})}, {render::ModelHandle::None}};
    shoot();
    EXPECT_COLOUR(pixel(), toColour(red));
}

TEST_F(Frames, KeepFirstPersonModelsOutOfWallsWithTheirOwnFieldOfView) {
    addMaterial("wall", blue);
    addMaterial("card", red);
    addWall("wall", {5, 0, 0}, 50);
    view().models = {{.model = load().model(card), .placement = at({80, 0, 0})}};
    shoot();
    EXPECT_COLOUR(pixel(), toColour(blue));

    view().models[0].firstPerson = true;
    view().camera.firstPersonVerticalFov = 2 * atan2Degrees(1, 4);  // the card spans half of this
    shoot();
    EXPECT_COLOUR(pixel(47, 32), toColour(red));
    EXPECT_COLOUR(pixel(48, 32), toColour(blue));
}

TEST_F(Frames, DrawSpritesOnWallsButNotThroughThem) {
    addMaterial("wall", blue);
    addWall("wall", {100, 0, 0}, 200);
    view().sprites = {{.corners = square({100, 50, 0}, 20), .colour = {1, 0, 0, 0.5F}},
                      {.corners = square({101, 0, 0}, 20)},
                      {.corners = square({200, -100, 0}, 20), .firstPerson = true}};
    shoot();
    EXPECT_COLOUR(pixel(16, 32), Vec3{128, 0, 128});
    EXPECT_COLOUR(pixel(32, 32), toColour(blue));
    EXPECT_COLOUR(pixel(48, 32), toColour(white));
}

TEST_F(Frames, DrawTheOverlayInOrderOnExactPixels) {
    addMaterial("icon", white, assets::Shading::Lit).colourMap.image = addImage(plainPixels(2, {red, green}));
    const render::MaterialHandle icon = load().material("ICON");
    EXPECT_EQ(renderer->material("icon"), icon);
    frame.overlay = {{.corners = render::rectangle({10, 20}, {8, 4})},
                     {.corners = render::rectangle({14, 20}, {8, 4}),
                      .colour = {1, 1, 1, 0.5F},
                      .material = icon,
                      .uvMin = {0.75F, 0}},
                     {.corners = render::rectangle({20, 20}, {1, 1}), .colour = {0, 0, 1, 1}}};
    shoot();
    EXPECT_COLOUR(pixel(9, 20) + pixel(10, 19) + pixel(10, 24) + pixel(22, 20), Vec3{0});
    EXPECT_COLOUR(pixel(10, 20), toColour(white));
    EXPECT_COLOUR(pixel(17, 23), Vec3{128, 255, 128});
    EXPECT_COLOUR(pixel(20, 20), toColour(blue));
    EXPECT_COLOUR(pixel(21, 20), Vec3{0, 128, 0});
}

TEST_F(Frames, GrowToHoldAnyNumberOfQuads) {
    shoot();
    frame.overlay.assign(30000, {.corners = render::rectangle({0, 0}, {1, 1})});
    frame.overlay.push_back({.corners = render::rectangle({32, 32}, {1, 1})});
    for (int i = 0; i < 2; ++i) shoot();
    EXPECT_COLOUR(pixel(), toColour(white));
    EXPECT_EQ(stats.draws, 2U);
}

TEST_F(Frames, GiveEachViewItsOwnRectangleAndCamera) {
    world.skyImage = addImage(cubePixels({red, green, blue, blue, blue, blue}));
    frame.views = {{.viewport = {0, 0, 64, 30}},
                   {.viewport = {0, 34, 9999, 9999}, .camera = {.axes = toAxes({.yaw = 180})}},
                   {.viewport = {500, 500, 10, 10}}};
    shoot();
    EXPECT_COLOUR(pixel(32, 29), toColour(red));
    EXPECT_COLOUR(pixel(32, 30), Vec3{0});
    EXPECT_COLOUR(pixel(32, 34), toColour(green));
}

TEST_F(Frames, SmoothEdgesWhenMultisampled) {
    settings.samples = 4;
    settings.anisotropy = 8;
    addMaterial("wall", white);
    addWall("wall", {64, 0, 0}, 21);  // its edge is at x = 42.5
    frame.overlay = {{.corners = render::rectangle({0, 0}, {1, 1})}};
    shoot();
    EXPECT_COLOUR(pixel(41, 32), toColour(white));
    EXPECT_COLOUR(pixel(42, 32), Vec3{128});
    EXPECT_COLOUR(pixel(0, 0), toColour(white));
}

TEST_F(Frames, FollowTheSizeAndPauseWhileMinimised) {
    frame.overlay = {{.corners = render::rectangle({90, 40}, {10, 10})}};
    EXPECT_TRUE(load().capture().rgba.empty());
    renderer->resize(0, 0);
    shoot();
    EXPECT_EQ(stats.draws, 0U);
    EXPECT_TRUE(picture.rgba.empty());

    renderer->resize(100, 50);
    for (int i = 0; i < 3; ++i) shoot();
    ASSERT_EQ(picture.rgba.size(), 100U * 50 * 4);
    EXPECT_COLOUR(pixel(99, 49), toColour(white));
    EXPECT_EQ(picture.rgba[3], 255);
    EXPECT_GT(stats.gpuMs, 0);
    EXPECT_THROW(renderer->resize(1 << 20, 64), base::Error);
}

TEST_F(Frames, ComeFromARendererMadeOnAnotherThreadWithNoMap) {
    std::thread{[&] { renderer.emplace(settings); }}.join();
    const assets::GfxWorld nothing;
    renderer->load(library, nothing, jobs);
    frame.overlay = {{.corners = render::rectangle({0, 0}, {64, 64})}};
    shoot();
    EXPECT_COLOUR(pixel(), toColour(white));
}

TEST_F(Frames, AreDrawnAfterThePipelineCacheIsDamaged) {
    const ScratchFolder folder;
    settings.cacheFolder = (folder / "new folder").string();
    shoot();
    renderer.reset();
    const base::Path file = std::filesystem::directory_iterator {
        settings.cacheFolder
        } -> path();
    const base::Bytes saved = base::readFile(file);
    std::vector<uint8_t> damaged{saved.bytes().begin(), saved.bytes().end()};
    damaged.resize(20);
    base::writeFile(file, damaged);

    shoot();
    EXPECT_EQ(renderer->validationErrors(), 0U);
    renderer.reset();
    EXPECT_GT(base::readFile(file).size(), damaged.size());
}

[[noreturn]] void startWithoutADriver() {
    setenv("VK_DRIVER_FILES", "/nonexistent.json", 1);  // NOLINT(concurrency-mt-unsafe): alone in its process
    try {
        const render::Renderer renderer{{}};
    } catch (const base::Error& error) {
        fmt::print(stderr, "{}\n", error.what());
    }
    std::_Exit(1);
}

TEST(RendererDeathTest, WithoutADriverGivesOneLineAndNothingElse) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(startWithoutADriver(), testing::ExitedWithCode(1), "^no Vulkan driver was found[^\n]*\n$");
}

TEST(Frustum, NeverHidesWhatHoldsAVisiblePointAndHidesPointsOutside) {
    base::Random random{1};
    const auto point = [&](float reach) {
        return Vec3{random.between(-reach, reach), random.between(-reach, reach),
                    random.between(-reach, reach)};
    };
    for (int i = 0; i < 2000; ++i) {
        const Transform camera{
            toAxes({random.between(-90, 90), random.between(0, 360), random.between(0, 360)}), point(500)};
        const Transform object{toAxes({random.between(-90, 90), random.between(0, 360), 0}), point(500)};
        const Vec2 tangents{random.between(0.3F, 2), random.between(0.3F, 2)};
        const render::Frustum frustum =
            render::Frustum{camera.origin, camera.axes, tangents}.seenFrom(object);

        const Vec3 inside = point(500);
        const Vec3 seen = camera.inverse().apply(object.apply(inside));
        const float margin =
            std::min(seen.x * tangents.x - std::abs(seen.y), seen.x * tangents.y - std::abs(seen.z));
        if (std::abs(margin) < 0.1F) continue;
        Bounds box{inside, inside};
        EXPECT_EQ(frustum.mayShow(box), margin > 0);
        const Vec3 other = point(500);
        box.add(other);
        EXPECT_TRUE(margin < 0 ||
                    (frustum.mayShow(box) && frustum.mayShow(other, glm::distance(other, inside))));
    }
}

TEST_F(Frames, ScaleAStandInToItsOwnSizeAlongEachAxis) {
    const assets::WorldSurface& wall = addWall("wall", {100, 0, 0}, 128);
    for (assets::WorldVertex& vertex : vertices) vertex.uv *= Vec2{1, 8};  // repeats of 256 by 32 inches
    world.vertices = base::Bulk{vertices};
    EXPECT_EQ(render::standInUvScale(world, wall, 64), Vec2(4, 0.5F));

    for (assets::WorldVertex& vertex : vertices) vertex.uv = Vec2{0};
    world.vertices = base::Bulk{vertices};
    EXPECT_EQ(render::standInUvScale(world, wall, 64), Vec2(1));
}

}  // namespace
}  // namespace oiw::test

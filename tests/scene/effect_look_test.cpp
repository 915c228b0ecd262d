// What each type of element gives a view to draw.
#include "effect_stage.h"

namespace oiw::scene {
namespace {

using test::isNear;
using EffectLook = test::EffectStage;

// Of the level triangles that a view has as shapes.
float areaOfShapes(const render::View& view) {
    float area = 0;
    for (size_t first = 0; first < view.shapeVertices.size(); first += 3) {
        const auto corner = [&](size_t index) { return view.shapeVertices[first + index].position; };
        area += glm::cross(corner(2) - corner(0), corner(1) - corner(0)).z / 2;
    }
    return area;
}

TEST_F(EffectLook, ABillboardFacesEachViewAndFollowsItsGraphs) {
    Element puff = element();
    const assets::Bgra red{0, 0, 255, 255};
    const assets::Bgra clearBlue{255, 0, 0, 0};
    puff.appearances = base::Bulk{std::vector<assets::Spread<assets::Appearance>>{
        {{.colour = red, .halfSize = {2, 99}}, {.colour = red}},
        {{.colour = clearBlue, .halfSize = {10, 99}}, {.colour = clearBlue}}}};
    play({puff});
    const render::Sprite sprite = after(0.25F).sprites.at(0);
    EXPECT_TRUE(isNear(sprite.corners[0], {0, 4, 4}));
    EXPECT_TRUE(isNear(sprite.corners[1], {0, -4, 4}));
    EXPECT_EQ(sprite.colour, Vec4(0.75F, 0, 0.25F, 0.75F));
    camera = {{0, -200, 0}, toAxes({.yaw = 90})};
    EXPECT_TRUE(isNear(after(0).sprites.at(0).corners[0], {-4, 0, 4}));
}

TEST_F(EffectLook, AnOrientedSpriteLiesAcrossItsEffectAndATailBehindItsHead) {
    Element ring = element(Type::OrientedSprite);
    ring.frame = assets::MotionFrame::Spawn;
    play({ring}, {pointingUp, {0, 0, 3}});
    for (const Vec3 corner : after(0).sprites.at(0).corners) EXPECT_TRUE(isNear(glm::abs(corner), {2, 2, 3}));

    player.clear();
    Element spark = element(Type::Tail);
    setSpeed(spark, {0, 0, 100});
    play({spark});
    const auto corners = after(0.5F).sprites.at(0).corners;
    EXPECT_TRUE(isNear((corners[0] + corners[1]) / 2.0F, {0, 0, 50}));
    EXPECT_TRUE(isNear((corners[2] + corners[3]) / 2.0F, {0, 0, 46}));
    EXPECT_NEAR(std::abs(corners[0].y), 2, 0.01);
}

TEST_F(EffectLook, AnAtlasPlaysRowByRowAndCanStopAtItsEnd) {
    Element fire = element();
    fire.atlas = {.stopsAfterLoops = true,
                  .index = 1,
                  .framesPerSecond = 10,
                  .loops = 1,
                  .columnBits = 2,
                  .rowBits = 1,
                  .cellCount = 8};
    play({fire});
    EXPECT_EQ(after(0.45F).sprites.at(0).uvMin, Vec2(0.25F, 0.5F));
    EXPECT_EQ(view.sprites[0].uvMax, Vec2(0.5F, 1));
    EXPECT_EQ(after(0.5F).sprites.at(0).uvMin, Vec2(0.75F, 0.5F));
}

TEST_F(EffectLook, ItFadesOutNearTheEyeAndInFromAfar) {
    Element mist = element();
    mist.fadeOutRange = {100, 200};
    mist.fadeInRange = {1000, 1000};
    play({mist}, {{}, {0, 0, 50}});
    for (const auto& [distance, alpha] : {std::pair{150.0F, 0.25F}, {500.0F, 1.0F}, {1500.0F, 0.5F}}) {
        camera.origin.x = -distance;
        EXPECT_FLOAT_EQ(after(0).sprites.at(0).colour.w, alpha);
    }
    camera.origin.x = -90;
    EXPECT_TRUE(after(0).sprites.empty());
}

TEST_F(EffectLook, FarEffectsComeFirstAndThenTheAuthorsOrder) {
    Element over = element();
    over.sortOrder = 9;
    over.origin[0] = {5};
    play({over, element()});
    play({element()}, {{}, {60, 0, 0}});
    std::vector<float> depths;
    for (const render::Sprite& sprite : after(0).sprites) depths.push_back(middleOf(sprite).x);
    EXPECT_EQ(depths, (std::vector<float>{60, 0, 5}));
}

TEST_F(EffectLook, ACloudsSpecksFillACube) {
    play({element(Type::Cloud)}, {{}, {0, 0, 50}});
    ASSERT_EQ(after(0).sprites.size(), 1024U);
    Bounds filled;
    for (const render::Sprite& speck : view.sprites) filled.add(middleOf(speck));
    EXPECT_TRUE(isNear(filled.mins, {-1, -1, 49}, 0.05F));
    EXPECT_TRUE(isNear(filled.maxs, {1, 1, 51}, 0.05F));
    EXPECT_NEAR(glm::distance(view.sprites[0].corners[0], view.sprites[0].corners[1]), 2, 0.01);
}

TEST_F(EffectLook, ASpotLightShinesWhereItsBeamEnds) {
    for (const Type type : {Type::OmniLight, Type::SpotLight}) {
        Element lamp = element(type, {""});
        lamp.frame = assets::MotionFrame::Effect;
        lamp.appearances = base::Bulk{std::vector<assets::Spread<assets::Appearance>>{
            {{.colour = {0, 0, 255, 0}, .halfSize = {400, 0}}, {.colour = {0, 0, 255, 0}}}}};
        player.clear();
        play({lamp}, {toAxes({.pitch = 90}), {0, 0, 100}});
        const render::PointLight light = after(0).lights.at(0);
        EXPECT_EQ(light.colour.g, 0);
        EXPECT_GT(light.colour.r, 0.9F);
        EXPECT_EQ(light.radius > 100, type == Type::OmniLight);
        EXPECT_EQ(light.origin.z < light.radius / 2 && light.origin.z < 50, type == Type::SpotLight);
    }
}

TEST_F(EffectLook, ATrailReachesItsEffectAndRepeatsItsPicture) {
    Element ribbon = repeated(element(Type::Trail), 1);
    ribbon.trail = {
        .repeatDistance = 20,
        .splitDistance = 30,
        .vertices = base::Bulk{std::vector<assets::TrailVertex>{{{-1, 0}, {}, 0}, {{1, 0}, {}, 1}}},
        .indices = base::Bulk{std::vector<uint16_t>{0, 1}}};
    const EffectHandle handle = play({ribbon});
    player.move(handle, {{}, {70, 0, 0}});
    // It has points at 0, 30, 60 and 70, and is 4 wide.
    ASSERT_EQ(after(0.1F).shapeVertices.size(), 3U * 6);
    EXPECT_NEAR(std::abs(areaOfShapes(view)), 70 * 4, 0.1);
    for (const render::ShapeVertex& vertex : view.shapeVertices)
        EXPECT_NEAR(vertex.uv.x, vertex.position.x / 20, 1e-3);
    player.stop(handle);
    EXPECT_NEAR(std::abs(areaOfShapes(after(0.1F))), 70 * 4, 0.1);
    EXPECT_TRUE(after(1).shapes.empty());
}

TEST_F(EffectLook, ADecalIsCutAtTheFloorsEdgeAndOutlastsItsEffect) {
    const Element hole = element(Type::Decal, {"plain", "plain"});
    play({hole}, {pointingUp, {99.5F, 20, 0.1F}});
    EXPECT_NEAR(areaOfShapes(after(600)), 2.5F * 4, 0.01);
    for (const render::ShapeVertex& vertex : view.shapeVertices) {
        EXPECT_NEAR(vertex.position.z, 0, 1e-4);
        EXPECT_NEAR(vertex.uv.x, 0.5F + (vertex.position.y - 20) / 4, 1e-3);
    }
    player.clear();
    play({hole}, {pointingUp, {0, 0, 3}});
    play({hole}, {toAxes({.pitch = 90}), {0, 0, 0}});
    play({hole}, {pointingUp, {0, 0, 0}}, {.hasMarks = false});
    EXPECT_TRUE(after(0).shapes.empty());
}

TEST_F(EffectLook, NewDecalsTakeThePlaceOfTheOldest) {
    define("hole", {element(Type::Decal, {"plain", "plain"})});
    for (size_t hole = 0; hole < Marks::maxMarks + 10; ++hole) {
        player.play("hole", {pointingUp, {50, hole < 10 ? -20 : 20, 0}});
        player.advance(0.01F);
    }
    EXPECT_NEAR(areaOfShapes(after(0)), Marks::maxMarks * 16, 1);
    for (const render::ShapeVertex& vertex : view.shapeVertices) ASSERT_GT(vertex.position.y, 0);
}

TEST_F(EffectLook, ADecalLiesOnAScaledStaticModel) {
    const std::vector<assets::ModelVertex> corners{{{-9, -9, 5}}, {{0, 9, 5}}, {{9, -9, 5}}};
    const assets::ModelSurface top{"plain", base::Bulk{corners}, base::Bulk{std::vector<uint16_t>{0, 1, 2}}};
    library.add({.models = {{.name = "table", .lods = {{0, {top}}}, .bounds = {{-9, -9, 0}, {9, 9, 5}}}}},
                {});
    drawn.staticModels.push_back(
        {.model = "table", .placement = {toAxes({.yaw = 40}), {30, 0, 0}}, .scale = 3});
    Marks marks{library, drawn};
    marks.add({.placement = {pointingUp, {30, 0, 15}}, .radius = 3, .onModels = render::MaterialHandle{7}});
    view.camera = camera;
    view.viewport = {0, 0, 800, 600};
    marks.draw(view);
    EXPECT_EQ(view.shapes.at(0).material, render::MaterialHandle{7});
    EXPECT_NEAR(areaOfShapes(view), 36, 0.01);
}

TEST_F(EffectLook, AGunsHolderSeesOneFlashAndOthersTheOther) {
    play({element()}, {{}, {0, 1, 0}}, {.audience = {3, true}});
    play({element()}, {{}, {0, 2, 0}}, {.audience = {3, false}});
    ASSERT_EQ(after(0, 1, 3).sprites.size(), 1U);
    EXPECT_TRUE(view.sprites[0].firstPerson);
    ASSERT_EQ(after(0, 1, 4).sprites.size(), 1U);
    EXPECT_EQ(middleOf(view.sprites[0]).y, 2);
}

TEST_F(EffectLook, OneThatCannotBeDrawnGivesWayToThePacks) {
    library.add({.effects = {{.name = "hit", .elements = {element()}}}}, {assets::Family::BasePack});
    define("hit", {element(Type::Billboard, {"lost"})});
    player.play("HIT", {});
    EXPECT_EQ(after(0).sprites.size(), 1U);
    EXPECT_EQ(player.play("nothing", {}), EffectHandle::None);
    EXPECT_EQ(library.missing(), std::vector<std::string>{"fx,nothing"});
}

}  // namespace
}  // namespace oiw::scene

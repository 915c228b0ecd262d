#include "scene/physics/physics.h"

#include "anim/pose.h"
#include "effect_stage.h"
#include "formats/zone/zone.h"
#include "scene/physics/clutter_shapes.h"
#include "scene/physics/ragdolls.h"
#include "support/corpus.h"

namespace oiw::scene {
namespace {

using test::isNear;

// A floor, a wall of one inch at x = 200, and beyond y = 500 a slope of terrain.
class Bodies : public testing::Test {
protected:
    BodyId cube(Vec3 place, float half = 2) {
        const BodyPart part{.halfSize = Vec3{half}};
        return physics.add({.parts = {&part, 1}, .placement = {{}, place}});
    }
    void run(float seconds) {
        for (int frame = 0; frame < static_cast<int>(seconds * 100); ++frame) physics.advance(0.01F);
    }
    std::vector<assets::Model> corpusModels() {
        std::vector<assets::Model> models;
        for (const auto& file :
             std::filesystem::recursive_directory_iterator{test::corpusFolder() / "mods"}) {
            if (file.path().extension() == ".ff")
                std::ranges::move(formats::readZone(file.path()).bundle.models, std::back_inserter(models));
        }
        return models;
    }

    collision::World world{
        test::MapBuilder{}
            .floor(500)
            .box({200, -500, 0}, {201, 500, 300})
            .ramp({-400, -100, 0}, {-200, 100, 40})
            .terrain({-500, 500}, {500, 1500}, 16, [](Vec2 at) { return (at.y - 500) / 10; })
            .build()};
    Physics physics{world};
};

TEST_F(Bodies, SleepUntilPushedAndThenFallAndSettle) {
    const std::array<std::pair<Vec3, float>, 3> drops{
        {{{0, 0, 80}, 0}, {{-300, 0, 80}, 20}, {{30, 900, 80}, 40}}};
    for (const auto& [from, ground] : drops) {
        const BodyId body = cube(from);
        run(1);
        EXPECT_TRUE(isNear(physics.placementOf(body).origin, from));
        physics.push(body, Vec3{0});
        run(3);
        const Vec3 place = physics.placementOf(body).origin;
        EXPECT_TRUE(isNear(place, {Vec2{from}, ground + 2}, 30));
        EXPECT_NEAR(place.z - world.traceRay(place, place - Vec3{0, 0, 9}, assets::contents::solid).end.z, 2,
                    0.3);
        EXPECT_EQ(physics.awakeCount(), 0U);
    }
}

TEST_F(Bodies, ACanLiesOnTerrainAndNotInIt) {
    const BodyPart can{BodyPart::Form::Cylinder, {pointingUp}, {3.2F, 2.3F, 2.3F}};
    const BodyId body = physics.add({.parts = {&can, 1}, .placement = {toAxes({80, 90, 0}), {0, 1000, 70}}});
    physics.push(body, Vec3{0});
    run(4);
    const Vec3 place = physics.placementOf(body).origin;
    EXPECT_NEAR(place.z - world.traceRay(place, place - Vec3{0, 0, 9}, assets::contents::solid).end.z, 2.75,
                0.7);
}

TEST_F(Bodies, ASmallFastOneDoesNotPassAThinWall) {
    for (int start = 0; start < 15; ++start) {
        const BodyId body = cube({100 + start, start * 10, 60}, 0.5F);
        physics.push(body, {5000, 0, 0});
        run(1);
        EXPECT_LT(physics.placementOf(body).origin.x, 200);
    }
}

TEST_F(Bodies, AStackFallsWhenItsFootIsKnockedOut) {
    const BodyId foot = cube({0, 0, 4}, 4);
    const BodyId top = cube({0, 0, 12.1F}, 4);
    const auto hit = physics.cast({-50, 0, 4}, {50, 0, 4});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit.value_or(Physics::Hit{top}).body, foot);
    EXPECT_TRUE(isNear(hit.value_or(Physics::Hit{}).point, {-4, 0, 4}, 0.1F));
    physics.push(foot, {0, 300, 0});
    run(2);
    EXPECT_NEAR(physics.placementOf(top).origin.z, 4, 0.3);
}

TEST_F(Bodies, WildFiguresStayNumbers) {
    for (const float wild : {std::nanf(""), std::numeric_limits<float>::infinity(), -3e38F, 0.0F}) {
        const Transform placement{{Vec3{wild}, Vec3{wild}, Vec3{wild}}, Vec3{wild}};
        const std::array sides{Vec4{wild}, Vec4{1, 0, 0, wild}};
        const std::array parts{BodyPart{BodyPart::Form::Brush, placement, Vec3{wild}, sides},
                               BodyPart{BodyPart::Form::Cylinder, placement, Vec3{wild}}};
        const BodyId body = physics.add({parts, placement, wild, wild, wild});
        physics.push(body, Vec3{wild}, Vec3{wild});
        physics.advance(wild);
        run(6);
        EXPECT_TRUE(isFinite(physics.placementOf(body).apply(Vec3{1})));
        EXPECT_EQ(physics.awakeCount(), 0U);
    }
}

TEST_F(Bodies, TheCorpusModelsOwnShapesFitThem) {
    SKIP_WITHOUT_CORPUS();
    int cylinders = 0;
    for (const assets::Model& model : corpusModels()) {
        if (model.physicsShapes.empty()) continue;
        for (const BodyPart& part : clutterShapeOf(model.bounds, model.physicsShapes, false).parts) {
            if (part.form != BodyPart::Form::Cylinder) continue;
            ++cylinders;
            // How far an upright or level cylinder reaches along each of the model's axes.
            const Vec3 reach =
                glm::mix(Vec3{part.halfSize.y}, Vec3{part.halfSize.x}, glm::abs(part.placement.axes.forward));
            EXPECT_TRUE(glm::all(glm::lessThan(reach, model.bounds.size() / 2.0F + 0.5F))) << model.name;
        }
    }
    EXPECT_GT(cylinders, 4);
}

TEST_F(Bodies, TheCorpusSoldiersFallFlatAndInOnePiece) {
    SKIP_WITHOUT_CORPUS();
    int soldiers = 0;
    for (const assets::Model& model : corpusModels()) {
        anim::Rig rig;
        rig.attach(model);
        const std::optional<Skeleton> skeleton = Skeleton::of(rig);
        if (!skeleton) continue;
        ++soldiers;
        const anim::Pose pose{rig};
        std::vector<Transform> standing;
        for (size_t bone = 0; bone < rig.bones().size(); ++bone)
            standing.push_back(Transform{{}, {0, 0, 4}} * pose.transform(bone));
        Ragdolls ragdolls{world, physics, 9};
        const RagdollId id =
            ragdolls.start(*skeleton, {.bones = standing, .earlier = standing, .blow = {-120, 30, 0}});
        run(5.5F);
        std::vector<Transform> lying(standing.size());
        ASSERT_TRUE(ragdolls.pose(id, lying));
        for (const Skeleton::Limb& limb : skeleton->limbs) {
            const auto parent = static_cast<size_t>(std::max(rig.bones()[limb.bone].parent, 0));
            EXPECT_NEAR(lying[limb.bone].origin.z, 9, 9) << model.name << ' ' << rig.bones()[limb.bone].name;
            EXPECT_NEAR(glm::distance(lying[limb.bone].origin, lying[parent].origin),
                        glm::distance(standing[limb.bone].origin, standing[parent].origin), 1)
                << model.name;
        }
        EXPECT_EQ(physics.awakeCount(), 0U);
        ragdolls.advance(10);
        EXPECT_FALSE(ragdolls.hipsOf(id));
    }
    EXPECT_GT(soldiers, 5);
}

}  // namespace
}  // namespace oiw::scene

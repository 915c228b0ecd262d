// The model and animation compilers, and then the content that they compile.
#include "pack/models/models.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "anim/pose.h"
#include "base/random.h"
#include "built_pack.h"

namespace oiw::pack {
namespace {

assets::Model modelOf(const std::string& shapes) {
    const std::string text = "model m {\n bone root\n paint p stone\n use p\n" + shapes + "\n}";
    return compileModels(parseSource(text, "test.txt")).at(0);
}

// Positive for a closed surface whose triangles are clockwise from outside.
float volumeOf(const assets::ModelLod& lod) {
    float volume = 0;
    for (const assets::ModelSurface& surface : lod.surfaces) {
        for (size_t i = 0; i < surface.indices.size(); i += 3) {
            const auto at = [&](size_t corner) {
                return surface.vertices[surface.indices[i + corner]].position;
            };
            volume += glm::dot(at(0), glm::cross(at(2), at(1))) / 6;
        }
    }
    return volume;
}

size_t trianglesOf(const assets::ModelLod& lod) {
    size_t count = 0;
    for (const assets::ModelSurface& surface : lod.surfaces) count += surface.indices.size() / 3;
    return count;
}

TEST(ModelSource, ShapesAreClosedAndHaveTheVolumesOfGeometry) {
    constexpr float pi = std::numbers::pi_v<float>;
    const std::vector<std::pair<std::string, float>> shapes{
        {"box size 2 3 4", 24},
        {"box size 2 3 4 bevel 0.01 scale 2 1 1", 48},
        {"extrude width 2 { points 0 0  3 0  3 1  1 1  1 3  0 3 }", 10},
        {"extrude width 2 { points 0 3  1 3  1 1  3 1  3 0  0 0 }", 10},
        {"lathe sides 64 { points 0 2  6 0 }", pi * 4 * 6 / 3},
        {"loft sides 64 steps 3 { ring radius 1 2; ring at 0 0 5 radius 1 2 }", pi * 2 * 5},
        {"ball radius 1 2 3 divisions 20", pi * 6 * 4 / 3},
        {"blob cell 0.06 error 0.002 { capsule to 3 0 0 radius 1 }", pi * 3 + pi * 4 / 3},
        {"mirror { box at 0 5 0 size 1 repeat 3 2 0 0 }", 6}};
    for (const auto& [shape, volume] : shapes) {
        EXPECT_NEAR(volumeOf(modelOf(shape).lods.at(0)), volume, volume * 0.01F) << shape;
        // An open surface's volume would depend on where it is.
        const std::string moved = "bone away parent root at 30 20 10 turn 10 20 30\n in away\n" + shape;
        EXPECT_NEAR(volumeOf(modelOf(moved).lods.at(0)), volume, volume * 0.01F) << shape;
    }
}

TEST(ModelSource, ABevelledBoxHasOnlyItsSixFaceNormalsAndTangentsAcrossThem) {
    const assets::Model box = modelOf("box size 10 bevel 0.05");
    for (const assets::ModelVertex vertex : box.lods[0].surfaces.at(0).vertices) {
        const Vec3 normal = assets::unpackVector(vertex.normal);
        EXPECT_GT(glm::dot(normal, vertex.position), 4.8F);
        EXPECT_GT(std::max({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)}), 0.99F);
        EXPECT_NEAR(glm::dot(normal, assets::unpackVector(vertex.tangent)), 0, 0.02F);
    }
}

TEST(ModelSource, AMirroredShapeFollowsTheTwinBone) {
    const assets::Model model = modelOf("mirror { bone arm_le parent root at 0 5 0; in arm_le; box size 1 }");
    ASSERT_EQ(model.lods[0].surfaces.size(), 2U);
    for (const assets::ModelSurface& surface : model.lods[0].surfaces) {
        EXPECT_EQ(model.bones[surface.rigidRuns.at(0).bone].name,
                  surface.vertices[0].position.y > 0 ? "arm_le" : "arm_ri");
    }
}

TEST(ModelSource, OcclusionDarkensAFloorUnderARoofButNotTheRoof) {
    const assets::Model model = modelOf("box size 20 20 1 repeat 2 0 0 3; occlusion 1 spacing 3");
    int checked = 0;
    for (const assets::ModelVertex vertex : model.lods[0].surfaces.at(0).vertices) {
        if (assets::unpackVector(vertex.normal).z < 0.9F || glm::length(Vec2{vertex.position}) > 4) continue;
        EXPECT_NEAR(vertex.colour[0], vertex.position.z > 2 ? 255 : 0, 30);
        ++checked;
    }
    EXPECT_GT(checked, 4);
}

TEST(ModelSource, MistakesNameTheirLine) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"box size 1 bevle 0.1", "does not take 'bevle'"},
        {"box size 1 2", "needs a 'size'"},
        {"box size 1e30", "limit"},
        {"box size 1 on nowhere", "no bone 'nowhere'"},
        {"use nothing", "no paint 'nothing'"},
        {"include nothing", "no part 'nothing'"},
        {"bone root parent root", "already a bone"},
        {"lathe sides 9999 { points 0 1  1 1 }", "from 3 to 64"},
        {"loft { ring radius 1; ring at 0 1 0 radius 1 }", "along its own 'side'"},
        {"blob cell 0.001 { capsule radius 9 }", "cells"},
        {"teapot", "cannot hold 'teapot'"}};
    for (const auto& [mistake, complaint] : mistakes) {
        try {
            modelOf(mistake);
            ADD_FAILURE() << mistake;
        } catch (const base::Error& error) {
            const std::string_view message = error.what();
            EXPECT_TRUE(message.starts_with("test.txt:5:") && message.find(complaint) != std::string::npos)
                << message;
        }
    }
    EXPECT_THROW(compileModels(parseSource("part a { include a }\nmodel m { include a }", "test.txt")),
                 base::Error);
}

TEST(AnimationSource, ALegReachesAnyGoalInRangeWithItsKneeTowardsThePole) {
    const std::vector models{modelOf("bone hip parent root; bone knee parent hip at 9 0 0\n"
                                     "bone foot parent knee at 7 0 0; box size 1")};
    anim::Rig rig;
    rig.attach(models[0]);
    base::Random random{2};
    for (int trial = 0; trial < 100; ++trial) {
        const Vec3 goal =
            toAxes({random.between(-60, 60), random.between(0, 360), 0}).forward * random.between(3, 15);
        const std::string text = fmt::format(
            "rig m {{ control leg leg hip knee foot; animation a {{ goal leg at {} {} {} pole 0 0 1 }} }}",
            goal.x, goal.y, goal.z);
        const assets::Animation animation = compileAnimations(parseSource(text, "test.txt"), models).at(0);
        anim::Pose pose{rig};
        pose.play(anim::Clip{rig, animation}, 0);
        pose.solve();
        ASSERT_LT(glm::distance(pose.transform(3).origin, goal), 0.01F) << text;
        const Vec3 knee = pose.transform(2).origin;
        ASSERT_GT((knee - goal * glm::dot(knee, goal) / glm::dot(goal, goal)).z, 0) << text;
    }
}

TEST(AnimationSource, PassesThroughItsKeysAndHoldsStillBetweenEqualOnes) {
    const std::vector models{modelOf("bone lift parent root; box size 1")};
    const auto sources = parseSource(R"(rig m {
        pose up { move lift 0 0 8 }
        animation a seconds 4 { key 1 { move lift 0 0 0 }; key 2 up; key 3 up; key 4 { move lift 0 0 2 } }
    })",
                                     "test.txt");
    const assets::Animation animation = compileAnimations(sources, models).at(0);
    for (const auto& [seconds, height] : {std::pair{0.5F, 0.0F}, {1.5F, 4}, {2, 8}, {2.5F, 8}, {4, 2}}) {
        EXPECT_NEAR(anim::sample(animation.tracks.at(0), seconds * 30).origin.z, height, 1e-3F) << seconds;
    }
}

TEST(AnimationSource, KeepsFewKeysOfASteadyMoveAndFollowsItsRoute) {
    const std::vector models{modelOf("bone lift parent root; bone other parent root; box size 1")};
    const auto sources = parseSource(R"(rig m { animation a seconds 2 lasts 4 except other {
        key 0 { move lift 0 0 0 }; key 0.5 { move lift 0 0 8 }; key 2 { move lift 0 0 8 }
        travel 0 0 0 0; travel 1 0 0 30; travel 2 16 0 30
    } })",
                                     "test.txt");
    const assets::Animation animation = compileAnimations(sources, models).at(0);
    ASSERT_EQ(animation.tracks.size(), 1U);
    EXPECT_LE(animation.tracks[0].translation.values.size(), 17U);
    EXPECT_FLOAT_EQ(animation.seconds(), 4);
    EXPECT_LT(glm::distance(anim::rootMotion(animation, 30).origin, Vec3{0, 0, 30}), 0.01F);
    EXPECT_LT(glm::distance(anim::rootMotion(animation, 60).origin, Vec3{16, 0, 30}), 0.01F);
}

TEST(ModelContent, EachLevelOfDetailIsLighterThanTheLast) {
    for (const std::string& name : test::builtPack().names<assets::Model>()) {
        const auto& lods = test::packed<assets::Model>(name).lods;
        for (size_t level = 1; level < lods.size(); ++level)
            EXPECT_LT(trianglesOf(lods[level]), trianglesOf(lods[level - 1])) << name;
    }
}

}  // namespace
}  // namespace oiw::pack

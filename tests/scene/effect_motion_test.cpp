// When particles are born, and where they go.
#include <set>

#include "effect_stage.h"

namespace oiw::scene {
namespace {

using test::isNear;
using EffectMotion = test::EffectStage;
namespace flags = assets::element_flags;

TEST_F(EffectMotion, AVelocityGraphIsScaledByItsIntervals) {
    // 200 inches a second falls to 0 at half a second, and rises to 100. Each half covers its mean speed.
    Element spark = element();
    spark.velocities =
        base::Bulk{std::vector<assets::VelocitySample>{{.world = {{{0, 0.1F, 0}}, {}}},
                                                       {.world = {{}, {{0, 0.05F, 0}}}},
                                                       {.world = {{{0, 0.05F, 0}}, {{0, 0.075F, 0}}}}}};
    play({spark});
    EXPECT_TRUE(isNear(middleOf(after(0.25F).sprites.at(0)), {0, 37.5F, 0}));
    EXPECT_TRUE(isNear(middleOf(after(0.5F).sprites.at(0)), {0, 50 + 6.25F, 0}));
    EXPECT_TRUE(after(0.26F).sprites.empty());
    EXPECT_EQ(player.emitterCount(), 0U);
}

TEST_F(EffectMotion, EachFrameOfMotionFollowsItsOwnAxes) {
    const Transform facingY{toAxes({.yaw = 90}), {0, 0, 10}};
    for (const auto& [frame, place] : {std::pair{assets::MotionFrame::World, Vec3{20, 5, 10}},
                                       {assets::MotionFrame::Spawn, Vec3{0, 25, 10}},
                                       {assets::MotionFrame::Effect, Vec3{25, 0, 70}}}) {
        Element puff = element();
        puff.flags = flags::spawnsInEffectAxes;
        puff.origin[0] = {5};
        puff.frame = frame;
        setSpeed(puff, {40, 0, 0});
        player.clear();
        player.move(play({puff}, facingY), {{}, {0, 0, 70}});
        EXPECT_TRUE(isNear(middleOf(after(0.5F).sprites.at(0)), place));
    }
}

TEST_F(EffectMotion, ARingAboutTheEffectsAxisSpreadsOutwards) {
    Element dust = element();
    dust.count = {20};
    dust.offsetShape = assets::OffsetShape::Cylinder;
    dust.offsetRadius = {10};
    dust.frame = assets::MotionFrame::Offset;
    setSpeed(dust, {60, 0, 0});
    play({dust}, {pointingUp, {0, 0, 8}});
    ASSERT_EQ(after(0.5F).sprites.size(), 20U);
    for (const render::Sprite& sprite : view.sprites) {
        EXPECT_NEAR(glm::length(Vec2{middleOf(sprite)}), 40, 0.01);
        EXPECT_NEAR(middleOf(sprite).z, 8, 0.01);
    }
}

TEST_F(EffectMotion, ABounceIsTheSameAtAnyFrameRate) {
    // From 36 up it lands after 0.3 s at 240 inches a second, and leaves at half of that and of its 100
    // across.
    Element ball = element();
    ball.flags = flags::collides;
    ball.gravity = {1};
    ball.bounce = {0.5F};
    setSpeed(ball, {0, 100, 0});
    for (const int frames : {1, 9, 200}) {
        player.clear();
        play({ball}, {{}, {0, 0, 36}});
        EXPECT_TRUE(isNear(middleOf(after(0.45F, frames).sprites.at(0)), {0, 30 + 7.5F, 9}, 0.3F)) << frames;
    }
}

TEST_F(EffectMotion, AModelComesToRestOnItsSide) {
    Element rod = element(Type::Model, {"rod"});
    rod.flags = flags::modelUsesPhysics;
    rod.life = {9000};
    rod.angles[0] = {0.3F};
    play({rod}, {{}, {0, 0, 30}});
    const Transform placement = after(3, 100).models.at(0).placement;
    EXPECT_TRUE(isNear(placement.origin, {0, 0, 0}, 0.2F));
    EXPECT_NEAR(placement.axes.up.z, 0, 1e-4);
    EXPECT_NEAR(glm::length(placement.axes.up), 1, 1e-4);
}

TEST_F(EffectMotion, AModelBehindTheEyeIsLeftOutUnlessItReachesIntoView) {
    play({element(Type::Model, {"rod"})}, {{}, camera.origin - Vec3{40, 0, 0}});
    EXPECT_TRUE(after(0.1F).models.empty());
    Element rod = element(Type::Model, {"rod"});
    const assets::Spread<assets::Appearance> large{{.scale = 20}, {}};
    rod.appearances = base::Bulk{std::vector{large, large}};
    rod.angles[0] = {1.5F};
    play({rod}, {{}, camera.origin - Vec3{90, 0, 0}});
    EXPECT_EQ(after(0.1F).models.size(), 1U);
}

TEST_F(EffectMotion, ALoopSpreadsItsParticlesAlongItsWay) {
    const EffectHandle handle = play({repeated(element(), 25)});
    player.move(handle, {{}, {0, 80, 0}});
    std::vector<float> places;
    for (const render::Sprite& sprite : after(0.1001F).sprites)
        places.push_back(std::round(middleOf(sprite).y));
    std::ranges::sort(places);
    EXPECT_EQ(places, (std::vector<float>{0, 20, 40, 60, 80}));
}

TEST_F(EffectMotion, AnOldEffectHasWhatItWouldHaveSpawned) {
    Element smoke = repeated(element(), 300);
    setSpeed(smoke, {0, 0, 100});
    play({smoke}, {}, {.age = 15.05F});
    std::vector<float> heights;
    for (const render::Sprite& sprite : after(0).sprites) heights.push_back(std::round(middleOf(sprite).z));
    std::ranges::sort(heights);
    EXPECT_EQ(heights, (std::vector<float>{5, 35, 65, 95}));
}

TEST_F(EffectMotion, StoppingAndMovingReachWhatARunnerPlays) {
    Element flame = repeated(element(), 100);
    flame.frame = assets::MotionFrame::Effect;
    define("flame", {flame});
    Element runner = element(Type::Runner, {"flame"});
    runner.origin[2] = {7};
    runner.delay = {200};
    const EffectHandle handle = play({runner});
    EXPECT_TRUE(after(0.15F).sprites.empty());
    EXPECT_EQ(after(0.1F).sprites.size(), 1U);
    player.move(handle, {{}, {0, 30, 0}});
    player.stop(handle);
    ASSERT_EQ(after(0.5F).sprites.size(), 1U);
    EXPECT_TRUE(isNear(middleOf(view.sprites[0]), {0, 30, 7}));
    EXPECT_TRUE(player.isPlaying(handle));
    after(0.5F);
    EXPECT_FALSE(player.isPlaying(handle));
}

TEST_F(EffectMotion, AStaleHandleLeavesTheNextEffectAlone) {
    const EffectHandle first = play({element()});
    player.remove(first);
    EXPECT_TRUE(after(0).sprites.empty());
    play({element()});
    player.remove(first);
    player.remove(EffectHandle::None);
    EXPECT_EQ(after(0).sprites.size(), 1U);
}

TEST_F(EffectMotion, ChildrenPlayAlongTheWayOnImpactAndAtDeath) {
    for (const char* name : {"whistle", "thud", "pop"}) define(name, {element(Type::Sound, {name})});
    Element shell = element();
    shell.flags = flags::collides | flags::diesOnTouch;
    setSpeed(shell, {0, 0, -500});
    shell.effectEmitted = "whistle";
    shell.emitDistance = {20};
    shell.effectOnImpact = "thud";
    shell.effectOnDeath = "pop";
    play({shell}, {{}, {0, 0, 50}});
    after(0.2F);
    std::multiset<std::pair<std::string_view, float>> heard;
    for (const EffectSound& sound : player.sounds()) heard.emplace(sound.alias, std::round(sound.origin.z));
    EXPECT_EQ(heard, (decltype(heard){{"pop", 0}, {"thud", 0}, {"whistle", 10}, {"whistle", 30}}));
    after(0.01F);
    EXPECT_TRUE(player.sounds().empty());
}

TEST_F(EffectMotion, NothingSpawnsOutOfRangeOfEveryEye) {
    Element chip = element();
    chip.spawnRange = {0, 250};
    after(0);
    after(0);
    play({chip}, {{}, {100, 0, 50}});
    EXPECT_EQ(player.particleCount(), 0U);
    play({chip}, {{}, {0, 0, 50}});
    EXPECT_EQ(player.particleCount(), 1U);
}

}  // namespace
}  // namespace oiw::scene

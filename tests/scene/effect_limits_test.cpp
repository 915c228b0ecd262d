// Definitions from strangers: the corpus's, and hostile ones.
#include "effect_stage.h"
#include "formats/zone/zone.h"
#include "support/corpus.h"

namespace oiw::scene {
namespace {

class EffectLimits : public test::EffectStage {
protected:
    testing::AssertionResult drawsOnlyNumbers() const {
        bool finite = true;
        for (const render::Sprite& sprite : view.sprites)
            finite = finite && std::ranges::all_of(sprite.corners, isFinite) && isFinite(sprite.colour);
        for (const render::ShapeVertex& vertex : view.shapeVertices)
            finite = finite && isFinite(vertex.position);
        for (const render::PointLight& light : view.lights)
            finite = finite && isFinite(light.origin + light.radius);
        for (const render::ModelInstance& model : view.models)
            finite = finite && isFinite(model.placement.apply(Vec3{1}));
        return finite ? testing::AssertionSuccess() : testing::AssertionFailure();
    }

    // Gives each material and model that an effect names, as an install would.
    void supplyVisuals(const assets::Effect& effect) {
        assets::Bundle visuals;
        for (const Element& each : effect.elements) {
            for (const std::string& name : each.visuals) {
                visuals.materials.push_back({.name = name, .colourMap = {"$white"}});
                visuals.models.push_back({.name = name});
            }
        }
        library.add(std::move(visuals), {.rank = 1});
    }
};

TEST_F(EffectLimits, EveryEffectInTheCorpusPlaysToItsEnd) {
    SKIP_WITHOUT_CORPUS();
    size_t played = 0;
    size_t seen = 0;
    camera.origin = {-70, 0, 40};
    for (const char* folder : {"maps", "mods"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator{test::corpusFolder() / folder}) {
            if (file.path().extension() != ".ff") continue;
            const std::vector<assets::Effect> effects = formats::readZone(file.path()).bundle.effects;
            library.add({.effects = effects}, {});
            for (const assets::Effect& effect : effects) supplyVisuals(effect);
            EffectPlayer own{library, solid, drawn, supplies};
            for (const assets::Effect& effect : effects) {
                SCOPED_TRACE(effect.name);
                own.clear();
                const EffectHandle handle = own.play(effect.name, {pointingUp, {0, 0, 1}}, {.longest = 10});
                bool shows = false;
                // Some live for days, so the frames grow longer.
                for (float seconds = 0.004F; seconds < 1e6F && own.isPlaying(handle); seconds *= 1.03F) {
                    view = {.viewport = {0, 0, 800, 600}, .camera = camera};
                    own.draw(view);
                    ASSERT_TRUE(drawsOnlyNumbers());
                    shows = shows || view.sprites.size() + view.shapes.size() + view.models.size() +
                                             view.lights.size() >
                                         0;
                    own.advance(seconds);
                }
                EXPECT_EQ(own.particleCount() + own.emitterCount(), 0U);
                ++played;
                seen += shows ? 1 : 0;
            }
        }
    }
    EXPECT_GT(played, 130U);
    EXPECT_GT(seen, played * 9 / 10);
    RecordProperty("played", static_cast<int>(played));
    RecordProperty("seen", static_cast<int>(seen));
}

TEST_F(EffectLimits, AnEffectThatPlaysItselfEnds) {
    Element runner = element(Type::Runner, {"swarm"});
    runner.count = {forever, forever};
    Element spark = element();
    spark.life = {20};
    spark.effectOnDeath = "swarm";
    define("swarm", {runner, spark});
    player.play("swarm", {});
    for (int frame = 0; frame < 100 && player.emitterCount() > 0; ++frame) after(0.05F);
    EXPECT_EQ(player.emitterCount(), 0U);
}

TEST_F(EffectLimits, AFloodFillsThePoolAndNoMore) {
    Element flood = repeated(element(), 0);
    flood.life = {forever, forever};
    const EffectHandle handle = play(std::vector(300, flood), {}, {.age = 1e30F});
    after(1e30F, 3);
    EXPECT_EQ(player.particleCount(), EffectPlayer::maxParticles);
    player.remove(handle);
    EXPECT_EQ(player.particleCount() + player.emitterCount(), 0U);
}

TEST_F(EffectLimits, WildNumbersDrawNothingWild) {
    size_t drawnThings = 0;
    for (const float wild : {std::nanf(""), std::numeric_limits<float>::infinity(), -3e38F, 1e-40F, 0.5F}) {
        const assets::Spread<float> range{wild, wild};
        const assets::Appearance look{{255, 255, 255, 255}, wild, wild, Vec2{wild}, wild};
        const assets::VelocityFrame frame{{Vec3{wild}, Vec3{wild}}, {Vec3{wild}, Vec3{wild}}};
        for (int type = 0; type < static_cast<int>(Type::Runner); ++type) {
            Element each = repeated(element(static_cast<Type>(type), {"plain", "plain", "rod", "rod"}), -5);
            each.flags = type % 2 == 0 ? ~0U : 0;
            each.atlas = {.framesPerSecond = 255, .cellCount = -3};
            each.fadeInRange = each.fadeOutRange = each.offsetRadius = each.rotation = each.gravity =
                each.bounce = range;
            each.angles = each.angularVelocity = {range, range, range};
            each.offsetShape = assets::OffsetShape::Sphere;
            each.hull = {Vec3{-wild}, Vec3{wild}};
            each.velocities = base::Bulk{std::vector<assets::VelocitySample>(2, {frame, frame})};
            each.appearances = base::Bulk{std::vector<assets::Spread<assets::Appearance>>(1, {look, look})};
            player.clear();
            const EffectHandle handle = play({each}, {{}, {0, 0, 20}});
            player.move(handle, {{}, Vec3{wild}});
            drawnThings += after(0.02F).sprites.size();
            after(wild);
            EXPECT_TRUE(drawsOnlyNumbers()) << wild << " in type " << type;
        }
    }
    EXPECT_GT(drawnThings, 0U);
}

}  // namespace
}  // namespace oiw::scene

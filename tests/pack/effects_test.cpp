#include "pack/effects/effects.h"

#include <gtest/gtest.h>

#include "formats/zone/zone.h"
#include "support/refusal.h"

namespace oiw::pack {
namespace {

// As a zone gives it back.
assets::Bundle effectsOf(std::string_view text) {
    assets::Bundle bundle;
    const std::array materials{assets::Material{.name = "smoke", .atlasRows = 2, .atlasColumns = 4}};
    compileEffects(parseSource(text, "fx.txt"), materials, bundle);
    return formats::readZone(formats::writeZone(bundle), "made").bundle;
}

TEST(EffectSource, IsStoredInTheOriginalsUnitsAndOrder) {
    const assets::Effect effect = effectsOf(R"(effect a {
        decal hole { size 3 }
        sprite smoke { every 0.25 times 5; life 1 to 1.5; rotation 0 to 180; lit 0.2; colour 1 0.2 0; near 10 to 50 }
    })")
                                      .effects.at(0);
    EXPECT_EQ(effect.loopingLife, 1000);
    const assets::EffectElement& smoke = effect.elements.at(0);
    EXPECT_EQ(smoke.interval, 250);
    EXPECT_EQ(smoke.life.spread, 500);
    EXPECT_EQ(smoke.sortOrder, 1);
    EXPECT_EQ(smoke.lightingFraction, 51);
    EXPECT_NEAR(smoke.rotation.spread, 3.1416, 1e-4);
    EXPECT_EQ(smoke.fadeOutRange.spread, 40);
    EXPECT_EQ(smoke.atlas.cellCount, 8);
    EXPECT_EQ(smoke.atlas.columnBits, 2);
    EXPECT_EQ(smoke.appearances[0].base.colour, (assets::Bgra{0, 51, 255, 255}));
    EXPECT_EQ(effect.elements.at(1).visuals, (std::vector<std::string>{"hole", "hole"}));
}

TEST(EffectSource, DragStopsAParticleAtItsSpeedOverItsRate) {
    const auto graph = effectsOf("effect a { sprite smoke { life 2; speed 300 0 0; drag 3; wind 0 0 10 } }")
                           .effects.at(0)
                           .elements.at(0)
                           .velocities;
    const assets::VelocitySample last = graph[graph.size() - 1];
    EXPECT_NEAR(last.local.travelled.base.x * 2000, 100, 1);
    EXPECT_NEAR(last.world.travelled.base.z * 2000, 20, 0.01);
}

TEST(EffectSource, LaterImpactLinesWin) {
    const assets::ImpactTable table =
        effectsOf("impacts small rocket { puff; spark metal }\nimpacts rocket { gore head }")
            .impactTables.at(0);
    const auto& [onSurface, onFlesh] = table.rows.at(static_cast<size_t>(assets::Impact::RocketBlast));
    EXPECT_EQ(table.name, "");
    EXPECT_EQ(onSurface[static_cast<size_t>(assets::SurfaceType::Wood)], "puff");
    EXPECT_EQ(onSurface[static_cast<size_t>(assets::SurfaceType::Metal)], "spark");
    EXPECT_EQ(onFlesh, (std::array<std::string, 4>{"", "", "gore", ""}));
}

TEST(EffectSource, NamesTheLineOfAMistake) {
    EXPECT_REFUSED(effectsOf("effect a {\nblob smoke }"), "fx.txt:2: there is no 'blob'");
    EXPECT_REFUSED(effectsOf("effect a { sprite smoke {\nlfie 1 } }"), "fx.txt:2: an element has no 'lfie'");
    EXPECT_REFUSED(effectsOf("effect a { sprite smoke { life 2 to 1 } }"), "a rising range");
    EXPECT_REFUSED(effectsOf("effect a { sprite smoke { colour 1 1 } }"), "three numbers");
    EXPECT_REFUSED(effectsOf("effect a { sprite smoke { moves outward } }"), "needs a 'ball' or a 'ring'");
    EXPECT_REFUSED(effectsOf("effect a { trail smoke }"), "needs its 'shape'");
    EXPECT_REFUSED(effectsOf("effect a\neffect a"), "fx.txt:2: 'a' is defined already");
    EXPECT_REFUSED(effectsOf("impacts small { a lava }"), "'lava' is no surface type");
}

}  // namespace
}  // namespace oiw::pack

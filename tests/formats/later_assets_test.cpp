// The later games' effects, menus, sound settings and maps' scripts.
#include <algorithm>
#include <map>

#include "formats/menu/menu_source.h"
#include "formats/menu/menu_writer.h"
#include "formats/text/map_script.h"
#include "formats/zone/any_zone.h"
#include "formats/zone/games.h"
#include "support/corpus.h"
#include "support/made_up_zone.h"
#include "support/property.h"

namespace oiw::formats {
namespace {

MapScript scriptOfMap(std::string_view text) {
    return readMapScripts({&text, 1});
}

assets::Menu menuOfSource(const std::string& source) {
    return compileMenus("a.menu", [&](const std::string&) { return std::optional{source}; }).at(0);
}

TEST(MapScript, PassesOverWhatWouldNotRunAsItStands) {
    const MapScript script = scriptOfMap(R"(main() {
        // setExpFog(1, 1, 1, 1, 1, 0);
        /# ambientPlay("debug"); #/
        self SetVolFog(trigger.start, 2, 3, 4, 1, 1, 1, 0);
        setExpFog( 172.5, 1.7e+003, 0.5, .25, 1, 0.65, 0, 1, 1, 1, (-0.7, 1e-005, 0), 0, 90, 2 );
        if (wager) { setupMiniMap("compass_map_mp_a_wager"); } else { setupMiniMap("Compass_Map_mp_a"); }
        level._effect["dust"] = loadfx("env/dust");
        ent = createExploder("dust"); ent.v["fxid"] = "dust";
        ent = createOneshotEffect("unnamed"); ent.v["fxid"] = "unnamed";
        ent = createLoopEffect("dust"); ent.v[ "fxid" ] = "dust"; ent.v[ "delay" ] = 2; ent.v["soundalias"] = "nil";
        ent.v[ "angles" ] = ( 270, -3.5e-005, 0 );
    })");
    ASSERT_TRUE(script.fog);
    EXPECT_EQ(script.fog->fog.halfway, 1700);
    EXPECT_EQ(script.fog->opacity, 0.65F);
    EXPECT_EQ(script.ambience, "");
    EXPECT_EQ(script.minimap, "compass_map_mp_a");
    ASSERT_EQ(script.placed.size(), 1U);
    EXPECT_EQ(script.placed[0].effect, "env/dust");
    EXPECT_EQ(script.placed[0].angles, (Vec3{270, -3.5e-5F, 0}));
    EXPECT_TRUE(script.placed[0].repeats && script.placed[0].delay == 2 && script.placed[0].sound.empty());
}

TEST(MapScript, PlacesEachSoundWhereItSaysUpToTheLimit) {
    test::expectProperty(4, [] {
        const auto count = 1 + static_cast<size_t>(test::drawBelow(2 * maxPlacedEffects));
        const int height = test::drawBelow(2000) - 1000;
        std::string text;
        for (size_t index = 0; index < count; ++index)
            text += fmt::format(R"(ent=createLoopSound();ent.v["origin"]=({},0,{});ent.v["soundalias"]="a";)",
                                index, height);
        const std::vector<PlacedEffect> placed = scriptOfMap(text).placed;
        RC_ASSERT(placed.size() == std::min(count, maxPlacedEffects));
        RC_ASSERT((placed.back().origin == Vec3{placed.size() - 1, 0, height}));
    });
}

TEST(MenuWriter, GivesSourceThatCompilesToTheSame) {
    const assets::Menu menu =
        menuOfSource(writeMenuSource(menuOfSource(R"(menuDef { name "a \"b\"" rect 10 (-20) 30 40 1 2
        onOpen { play "click"; } itemDef { type 12 dvar "v" dvarFloatList { "low" -1 "high" 2.5 } decoration
        visible when(dvarint("x") > 2.0 && !flashbanged()) } })")));
    EXPECT_EQ(menu.name, "a \"b\"");
    EXPECT_EQ(menu.window.rectangle.corner, (Vec2{10, -20}));
    EXPECT_EQ(menu.onOpen, R"("play" "click" ; )");
    const assets::MenuItem& item = menu.items.at(0);
    EXPECT_EQ(item.window.flags, assets::window_flags::decoration);
    EXPECT_EQ(item.choices.value().choices.at(0).value, -1);
    using enum assets::MenuOperator;
    EXPECT_EQ(item.visible,
              (assets::MenuExpression{OpenBracket, DvarInt, std::string{"x"}, CloseBracket, Greater, 2.0F,
                                      And, Not, Flashbanged, CloseBracket, CloseBracket}));
}

TEST(LaterAssets, WorldAtWarsBusesAreATableThatAliasesPointInto) {
    test::MadeUpZone made{layoutOf(zone::Game::WorldAtWar), zone::Game::WorldAtWar};
    const zone::Draft settings = made.addAsset("SoundSettings", "singleton");
    const zone::Draft bus = settings.child("buses")[5];
    bus.set("name", std::array<char, 32>{'m', 'u', 's', 'i', 'c'});
    bus.set("volume", 0.5F);
    bus.set("isMusic", 1);
    settings.child("curves")[2].set("knotCount", 2);
    const zone::Draft variant = test::addCounted(made.addAsset("Sound", "tune"), "variants", "count", 1);
    variant.set("flags", 5 << 22);
    variant.set("curves", 2);

    const assets::Bundle bundle = readAnyZone(made.file(), "a.ff").bundle;
    EXPECT_EQ(bundle.stringTables.at(0).rows.at(1),
              (std::vector<std::string>{"5", "music", "0.5", "0", "0", "0", "0", "1"}));
    EXPECT_EQ(bundle.stringTables.at(1).rows.at(1), (std::vector<std::string>{"tune", "5"}));
    EXPECT_EQ(bundle.sounds.at(0).variants.at(0).curve, bundle.soundCurves.at(0).name);
}

TEST(LaterAssets, ModernWarfare2CountsSurfacesByTheLevelOfDetail) {
    test::MadeUpZone made{layoutOf(zone::Game::ModernWarfare2), zone::Game::ModernWarfare2};
    const zone::Draft model = made.addAsset("Model", "box");
    model.set("rootCount", 1);
    test::addCounted(model, "boneNames", "boneCount", 1).setText("tag_origin");
    model.allocate("bindPose").set("rotation", Quat{});
    test::addCounted(model, "materials", "surfaceCount", 2);
    model.set("lodCount", 1);
    model.child("lods").set("surfaceCount", 2);
    model.child("lods").allocate("mesh").allocate("surfaces", 2);
    EXPECT_EQ(readAnyZone(made.file(), "a.ff").bundle.models.at(0).lods.at(0).surfaces.size(), 2U);
}

TEST(LaterAssets, RealEffectsAndMenusAreAllConverted) {
    SKIP_WITHOUT_CORPUS();
    size_t effects = 0;
    size_t menus = 0;
    for (const char* mod : {"t4/commod", "t4/essence", "t4/snn_reloaded", "t5/snife"}) {
        const Zone read = readAnyZone(test::corpusFolder() / mod / "mod.ff");
        std::map<std::string, size_t> listed;
        for (const auto& [kind, name] : read.listing) listed[kind] += name.starts_with(',') ? 0 : 1;
        EXPECT_EQ(read.bundle.effects.size(), listed["fx"]) << mod;
        EXPECT_EQ(read.bundle.menus.size(), mod[1] == '4' ? listed["menu"] : 0) << mod;
        effects += listed["fx"];
        for (const assets::Menu& menu : read.bundle.menus) {
            const assets::Menu again = menuOfSource(writeMenuSource(menu));
            ASSERT_EQ(again.items.size(), menu.items.size()) << menu.name;
            for (size_t item = 0; item < menu.items.size(); ++item) {
                EXPECT_EQ(again.items[item].text, menu.items[item].text) << menu.name;
                EXPECT_EQ(again.items[item].window.inParent.corner, menu.items[item].window.inParent.corner)
                    << menu.name;
            }
            ++menus;
        }
    }
    EXPECT_TRUE(effects > 0 && menus > 0);
}

}  // namespace
}  // namespace oiw::formats

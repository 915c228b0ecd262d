// The maps and guns of World at War, Black Ops and Modern Warfare 2, from made-up installs.
#include <algorithm>
#include <cstdlib>

#include "assets/tables.h"
#include "doctor/doctor.h"
#include "formats/zone/any_zone.h"
#include "formats/zone/games.h"
#include "formats/zone/iw4/layout.h"
#include "install/content.h"
#include "sim/level.h"
#include "support/made_up_games.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

using ZoneGame = formats::zone::Game;

struct OtherGameCase {
    ZoneGame game;
    const char* id;
    const char* space;
    const char* zoneFolder;

    friend std::ostream& operator<<(std::ostream& out, const OtherGameCase& each) { return out << each.id; }
};

class OtherGame : public testing::TestWithParam<OtherGameCase> {
public:
    void SetUp() override {
        writeMadeUpGame(root, GetParam().game);
        setenv(install::gameWithId(GetParam().id).variable, root.c_str(), 1);
    }
    void TearDown() override { setenv(install::gameWithId(GetParam().id).variable, "none", 1); }

    // Without the base pack, so that nothing else is in the library.
    install::ContentRequest request(std::optional<std::string> map) const {
        return {.map = std::move(map), .basePack = folder / "pack", .install = std::nullopt};
    }
    void cutShort(const char* zone) const {
        std::filesystem::resize_file(root / GetParam().zoneFolder / zone, 40);
    }

    template <typename Action>
    static std::string logOf(Action action) {
        testing::internal::CaptureStderr();
        action();
        return testing::internal::GetCapturedStderr();
    }

    ScratchFolder folder;
    base::Path root = folder / "game";
    std::string space = GetParam().space;
    base::Jobs jobs{1};
};

INSTANTIATE_TEST_SUITE_P(MadeUp, OtherGame,
                         testing::Values(OtherGameCase{ZoneGame::WorldAtWar, "waw", "t4", "zone/English"},
                                         OtherGameCase{ZoneGame::BlackOps, "blackops", "t5", "zone/Common"},
                                         OtherGameCase{ZoneGame::ModernWarfare2, "mw2", "iw4",
                                                       "zone/English"}));

TEST_P(OtherGame, ListsItsMapAndLoadsItIntoItsNamespace) {
    install::Content content{request(std::nullopt), jobs};
    EXPECT_EQ(std::ranges::count(content.maps(), space + "-mp_yard"), 1);
    EXPECT_EQ(std::ranges::count(content.maps(), space + "-mp_yard_load"), 0);
    content.changeMap(space + ":MP_Yard", jobs);
    EXPECT_EQ(content.mapName(), space + "-mp_yard");
    EXPECT_FALSE(content.customMapFile());  // so a server does not hand it out

    const assets::Library& library = content.library();
    EXPECT_EQ(library.names<assets::Material>(),
              (std::vector{"compass_map_" + space + "-mp_yard", space + ":ground", space + ":planks"}));
    EXPECT_EQ(content.world().materials.at(0).name, space + ":ground");
    const std::string& image = library.find<assets::Material>(space + ":ground")->colourMap.image;
    EXPECT_EQ(library.pixels(image).value().surfaces.at(0)[0], static_cast<uint8_t>(GetParam().game));
    EXPECT_FALSE(library.hasPixels("ground"));
    EXPECT_TRUE(library.hasPixels(content.world().lightmaps.at(0).secondary));

    const std::string crate = space + ":crate";
    EXPECT_EQ(content.world().staticModels.at(0).model, crate);
    EXPECT_EQ(content.world().staticModels.at(0).cullDistance, 3000);
    EXPECT_EQ(content.entities().entities.at(2).text("model"), crate);
    ASSERT_EQ(content.clipMap().clutter.size(), 1U);
    EXPECT_EQ(content.clipMap().clutter[0].model, crate);
    EXPECT_EQ(library.find<assets::Model>(crate)->lods.at(0).surfaces.at(0).material, space + ":planks");
    EXPECT_EQ(library.find<assets::Model>(crate)->hitSurfaces.at(0).bounds.maxs, Vec3{32});
    EXPECT_NEAR(content.world().sun.direction.z, 1, 1e-4);

    content.changeMap(std::nullopt, jobs);
    EXPECT_TRUE(library.names<assets::Model>().empty());
}

TEST_P(OtherGame, HasAFloorWallsSpawnsAndABombSite) {
    const install::Content content{request(space + "-mp_yard"), jobs};
    const sim::Level level = sim::makeLevel(content.clipMap(), content.entities(), content.library(),
                                            {assets::Weapon{}}, sim::Mode::SearchAndDestroy);
    const auto trace = [&](Vec3 from, Vec3 to) {
        return level.collision.traceRay(from, to, assets::contents::blocksPlayers);
    };
    EXPECT_NEAR(trace({10, 20, 100}, {10, 20, -100}).end.z, 0, 0.2);
    EXPECT_NEAR(trace({-200, 0, 50}, {600, 0, 50}).end.x, 512, 0.2);
    const uint32_t mantledWood = 21 << 20 | assets::surface_flags::mantleOn;
    const auto top = trace({515, 0, 200}, {515, 0, 0});
    EXPECT_NEAR(top.end.z, 128, 0.2);
    EXPECT_EQ(top.surfaceFlags, mantledWood);
    const auto slant = trace({527, 0, 200}, {527, 0, 0});
    EXPECT_NEAR(slant.end.z, 123.5, 0.2);
    EXPECT_EQ(slant.surfaceFlags, mantledWood);

    EXPECT_EQ(level.spawns.size(), 2U);
    ASSERT_EQ(level.layout.sites.size(), 2U);
    EXPECT_NEAR(level.layout.sites[0].origin.x, 256, 0.2);
    EXPECT_NEAR(level.layout.sites[0].radius, 64, 1);
}

TEST_P(OtherGame, CostsNothingUntilAskedForAndThenOneWarning) {
    base::writeFile(root / GetParam().zoneFolder / "common_mp.ff", base::asBytes("rubbish"));
    const std::string warning = "common_mp.ff is damaged";
    std::optional<install::Content> content;
    EXPECT_EQ(logOf([&] { content.emplace(request(std::nullopt), jobs); }).find(warning), std::string::npos);
    EXPECT_NE(
        logOf([&] { EXPECT_EQ(std::ranges::count(content->maps(), space + "-mp_yard"), 0); }).find(warning),
        std::string::npos);
    content.emplace(request(std::nullopt), jobs);
    EXPECT_EQ(logOf([&] { content->maps(); }), "");
    EXPECT_TRUE(refuses([&] { content->changeMap(space + "-mp_yard", jobs); }, warning));
}

TEST_P(OtherGame, PlaysWithoutItsSharedZonesButNotWithoutTheMap) {
    cutShort("common_mp.ff");
    cutShort("code_post_gfx_mp.ff");
    install::Content content{request(std::nullopt), jobs};
    EXPECT_EQ(std::ranges::count(logOf([&] { content.changeMap(space + "-mp_yard", jobs); }), '\n'), 1);
    EXPECT_EQ(content.mapName(), space + "-mp_yard");
    EXPECT_TRUE(refuses([&] { content.changeMap(space + "-mp_none", jobs); }, "no such map in"));
    std::filesystem::copy(root / GetParam().zoneFolder / "mp_yard_load.ff", root / "zone/mp_empty.ff");
    EXPECT_TRUE(refuses([&] { content.changeMap(space + "-mp_empty", jobs); }, "not a map"));
    EXPECT_EQ(content.mapName(), space + "-mp_yard");
}

TEST_P(OtherGame, LendsTheGunsThatAreNamedWithAllTheirParts) {
    const auto withGuns = [&](std::string guns) {
        return install::ContentRequest{
            .mod = std::move(guns), .basePack = folder / "pack", .install = std::nullopt};
    };
    const install::Content content{withGuns(space + ":Relic_mp"), jobs};
    const assets::Library& library = content.library();
    ASSERT_EQ(library.names<assets::Weapon>(), (std::vector{space + ":gl_mp", space + ":relic_mp"}));
    const assets::Weapon& gun = *library.find<assets::Weapon>(space + ":relic_mp");
    EXPECT_EQ(gun.clipSize, 31);
    EXPECT_EQ(gun.altWeapon, space + ":gl_mp");
    EXPECT_EQ(gun.ammunition.name, space + ":relic");
    EXPECT_NE(library.find<assets::Model>(gun.gunModel), nullptr);
    EXPECT_NE(library.find<assets::Animation>(gun.animations.fire), nullptr);
    EXPECT_EQ(assets::localized(library, gun.displayName), "Relic");
    EXPECT_TRUE(library.hasPixels(library.find<assets::Material>(gun.killIcon)->colourMap.image));
    EXPECT_EQ(library.names<assets::Material>(), (std::vector{space + ":ground", space + ":planks"}));

    EXPECT_REFUSED(install::Content(withGuns(space + ":none_mp"), jobs), "none_mp: no such weapon in");
    EXPECT_REFUSED(install::Content(withGuns(space + ":relic_mp,m16_mp"), jobs), "'m16_mp' is no gun");
}

TEST_P(OtherGame, IsExaminedByTheDoctor) {
    const doctor::Report sound = doctor::examine({root}, jobs);
    EXPECT_EQ(sound.game, GetParam().id);
    EXPECT_EQ(sound.language, "english");
    // The table lists two guns without a weapon. To Black Ops, one of those is a pair.
    ASSERT_TRUE(sound.failures.empty() && sound.notes.size() == (sound.game == "blackops" ? 2U : 3U))
        << doctor::reportAsText(sound, "");
    EXPECT_EQ(sound.notes[0].asset, "weapon,lost_mp");
    EXPECT_EQ(sound.notes.back().cause, "a team's soldiers were not found; CoD4's stand in");
    EXPECT_EQ(sound.tallies[static_cast<size_t>(doctor::Subject::Maps)].tried, 1U);
    EXPECT_TRUE(
        refuses([&] { doctor::examine({.install = root, .game = "cod4"}, jobs); }, "not Call of Duty 4"));

    base::writeFile(root / GetParam().zoneFolder / "common_mp.ff", base::asBytes("rubbish"));
    const doctor::Report damaged = doctor::examine({.install = root, .game = GetParam().id}, jobs);
    ASSERT_EQ(damaged.failures.size(), 1U);
    EXPECT_EQ(damaged.failures[0].file, std::string{GetParam().zoneFolder} + "/common_mp.ff");
}

assets::Bundle yardOf(ZoneGame game, const MapSpoiler& spoil = {}) {
    return formats::readScenery(madeUpYard(layoutOf(game), game, spoil), "yard.ff").bundle;
}

// The exposure of 0.5 shows a light of 1 as the root of a sixteenth. Shares of 8/31 tint it.
TEST(OtherGamesMaps, BlackOpsLightBecomesWhatItAddsToThePicture) {
    const assets::Bundle yard = yardOf(ZoneGame::BlackOps);
    const assets::GfxWorld& world = yard.gfxWorlds.at(0);
    const auto pixelsOf = [&](const std::string& name) {
        return std::ranges::find(yard.images, name, &assets::Image::name)->pixels.value().surfaces.at(0);
    };
    EXPECT_EQ(pixelsOf(world.lightmaps.at(0).primary)[0], 255);
    const base::Bytes baked = pixelsOf(world.lightmaps.at(0).secondary);
    EXPECT_EQ((std::vector<uint8_t>{baked.bytes().begin(), baked.bytes().end()}),
              (std::vector<uint8_t>{65, 63, 65, 132, 65, 63, 65, 132}));
    // The grid's 4 shows as a half, of a range up to 2. With the sun's 12 it shows as 1.
    EXPECT_EQ(world.lightGrid.colours[0][0], (std::array<uint8_t, 3>{64, 63, 64}));
    EXPECT_NEAR(world.sun.colour.x, 0.5, 0.005);
    EXPECT_EQ(world.surfaces.at(0).triangleCount, 2U);
    EXPECT_EQ(world.surfaces.at(1).triangleCount, 0U);
}

TEST(OtherGamesMaps, ModernWarfare2sTriggersBecomeBrushModelsAtBothWidths) {
    constexpr ZoneGame game = ZoneGame::ModernWarfare2;
    for (const formats::zone::Layout* layout : {&layoutOf(game), &formats::zone::iw4::wideLayout()}) {
        const assets::Bundle yard = formats::readScenery(madeUpYard(*layout, game), "yard.ff").bundle;
        const assets::ClipMap& clip = yard.clipMaps.at(0);
        EXPECT_EQ(yard.mapEntities.at(0).entities.at(1).brushModel(), 1U);
        EXPECT_EQ(yard.gfxWorlds.at(0).brushModels.size(), 2U);
        const assets::Brush& hull = clip.brushes.at(clip.models.at(1).brushes.at(0));
        ASSERT_EQ(hull.sideCount, 2U);
        EXPECT_EQ(clip.sides.at(hull.firstSide).distance, 60);
        EXPECT_EQ(clip.sides.at(hull.firstSide + 1).distance, 40);
        EXPECT_EQ(clip.sides.at(hull.firstSide + 1).normal, (Vec3{-0.6F, -0.8F, 0}));
    }
}

TEST(OtherGamesMaps, ThatContradictThemselvesAreRefused) {
    using formats::zone::Draft;
    const auto refused = [](ZoneGame game, std::string_view kind, const MapSpoiler& spoil,
                            const char* cause) {
        const auto spoilOne = [&](const Draft& part) {
            if (part.type().assetKind == kind) spoil(part);
        };
        return refuses([&] { yardOf(game, spoilOne); }, cause);
    };
    EXPECT_TRUE(refused(
        ZoneGame::WorldAtWar, "clipmap", [](const Draft& clip) { clip.set("materialCount", 1); },
        "refers to collision material 1"));
    EXPECT_TRUE(refused(
        ZoneGame::BlackOps, "gfxworld",
        [](const Draft& world) { world.child("sunSettings").set("exposure", -1.0F); },
        "exposure cannot be -1"));
    EXPECT_TRUE(refused(
        ZoneGame::BlackOps, "gfxworld", [](const Draft& world) { world.set("lodSurfaceCount", 1); },
        "there is no"));
    EXPECT_TRUE(refused(
        ZoneGame::ModernWarfare2, "mapents",
        [](const Draft& list) { list.child("triggers").set("modelCount", 0); }, "names the trigger '?0'"));
    EXPECT_TRUE(refused(
        ZoneGame::ModernWarfare2, "clipmap", [](const Draft& clip) { clip.set("vertexCount", 1024); },
        "refers to collision vertex 1024"));
}

}  // namespace
}  // namespace oiw::test

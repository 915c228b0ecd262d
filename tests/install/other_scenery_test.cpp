// What the later games' maps bring beside their shapes: fog, sky, glass, effects and sounds.
#include <algorithm>
#include <cstdlib>

#include "assets/bundle.h"
#include "doctor/doctor.h"
#include "extract/extract.h"
#include "formats/sound/bank_file.h"
#include "formats/sound/sound.h"
#include "formats/sound/wma.h"
#include "install/content.h"
#include "install/file_system.h"
#include "install/other_atmosphere.h"
#include "install/other_guns.h"
#include "install/other_sounds.h"
#include "install/sky_box.h"
#include "made_up_scenery.h"
#include "sim/level.h"
#include "support/made_up_cast.h"
#include "support/property.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

struct SceneryCase {
    formats::zone::Game game;
    const char* id;
    const char* folderOfMap;

    friend std::ostream& operator<<(std::ostream& out, const SceneryCase& each) { return out << each.id; }
};

class OtherScenery : public testing::TestWithParam<SceneryCase> {
public:
    void SetUp() override {
        writeMadeUpGameWithScenery(root, GetParam().game);
        setenv(game.variable, root.c_str(), 1);
    }
    void TearDown() override { setenv(game.variable, "none", 1); }

    install::ContentRequest yard() const { return {.map = space + "-mp_yard", .install = std::nullopt}; }

    static sim::Level levelOf(const install::Content& content, sim::Mode mode) {
        const auto find = [&content](std::string_view path) -> std::optional<script::Source> {
            const auto file = content.findScript(path, false);
            if (!file) return std::nullopt;
            return script::Source{file->sourceName, std::string{base::asText(file->bytes.bytes())}};
        };
        return sim::makeLevel(content.clipMap(), content.entities(), content.library(), {assets::Weapon{}},
                              mode, {content.mapName(), find});
    }

    ScratchFolder folder;
    base::Path root = folder / "game";
    const install::Game& game = install::gameWithId(GetParam().id);
    std::string space{install::namespaceOf(game)};
    base::Jobs jobs{1};
};

INSTANTIATE_TEST_SUITE_P(
    MadeUp, OtherScenery,
    testing::Values(SceneryCase{formats::zone::Game::WorldAtWar, "waw", "zone/English"},
                    SceneryCase{formats::zone::Game::BlackOps, "blackops", "zone/Common"},
                    SceneryCase{formats::zone::Game::ModernWarfare2, "mw2", "zone/dlc"}));

// The eye is at 68 inches, where the layered fog is half as thick. Black Ops' exposure is a half.
TEST_P(OtherScenery, HasTheAtmosphereOfItsScripts) {
    const install::Content content{yard(), jobs};
    const assets::Library& library = content.library();
    const sim::Level level = levelOf(content, sim::Mode::TeamDeathmatch);
    const sim::Set& set = level.set;
    const assets::Fog fog = set.atmosphere.fogAt(0);
    EXPECT_EQ(fog.start, 100);
    EXPECT_NEAR(fog.halfway, 900, 0.1);
    EXPECT_EQ(fog.colour, (Vec3{0.5F, 0.25F, 0.5F}));
    EXPECT_EQ(set.nameOf(set.atmosphere.ambience), space + ":wind");
    EXPECT_EQ(set.atmosphere.minimapRange, 1400);
    EXPECT_EQ(set.attackers, sim::Team::Axis);
    EXPECT_EQ(library.find<assets::Material>("compass_map_" + content.mapName())->colourMap.image,
              space + ":compass_map_mp_court");
    EXPECT_EQ(library.find<assets::RawFile>("vision/" + content.mapName() + ".vision") != nullptr,
              space != "t5");

    const auto placeOf = [&](sim::NameId sim::Fixture::*member, const std::string& name) {
        const auto found = std::ranges::find(set.fixtures, sim::nameId(space + name), member);
        return found != set.fixtures.end() ? found->origin.from : Vec3{0};
    };
    EXPECT_EQ(placeOf(&sim::Fixture::effect, ":fx/smoke"), (Vec3{64, -32, 8}));
    EXPECT_EQ(placeOf(&sim::Fixture::loopSound, ":hum"), (Vec3{10, 20, 30}));
    const auto cratesIn = [&](const sim::Set& each) {
        return std::ranges::count(each.fixtures, sim::nameId(space + ":crate"), &sim::Fixture::model);
    };
    EXPECT_EQ(cratesIn(set), 2);
    EXPECT_EQ(cratesIn(levelOf(content, sim::Mode::Domination).set), 1);

    const auto shot =
        level.collision.traceRay({-300, 40, 90}, {-100, 40, 90}, assets::contents::blocksPlayers);
    EXPECT_NEAR(shot.end.x, space == "t4" ? -100 : -129, 0.2);
    EXPECT_NEAR(
        level.collision.traceRay({-300, 50, 90}, {-100, 50, 90}, assets::contents::blocksPlayers).end.x, -100,
        0.2);
    if (space == "iw4") return;
    const assets::Pixels sky = library.pixels(content.world().skyImage).value();
    const size_t middle = size_t{4} * (sky.height / 2 * sky.width + sky.width / 2);
    EXPECT_EQ(assets::decodeRgba(sky, 0, 0).at(middle), 255);
    EXPECT_EQ(assets::decodeRgba(sky, 0, 1).at(middle), 60);
}

TEST_P(OtherScenery, HasItsOwnObjectivesInEachMode) {
    using enum sim::Mode;
    const install::Content content{
        {.map = space + "-mp_yard", .basePack = folder / "pack", .install = std::nullopt}, jobs};
    for (const auto& [mode, x] :
         {std::pair{Domination, 100}, {Headquarters, 200}, {Sabotage, 300}, {SearchAndDestroy, 400}}) {
        const sim::Level level = sim::makeLevel(content.clipMap(), content.entities(), content.library(),
                                                {assets::Weapon{}}, mode);
        ASSERT_EQ(level.layout.sites.size(), 2U) << x;
        EXPECT_NEAR(level.layout.sites[0].origin.x, x, 0.2);
    }
}

TEST_P(OtherScenery, KeepsOnlyTheEffectsAndSoundsThatItPlays) {
    const install::Content content{
        {.map = space + "-mp_yard", .basePack = folder / "pack", .install = std::nullopt}, jobs};
    const assets::Library& library = content.library();
    ASSERT_EQ(library.names<assets::Effect>(), std::vector{space + ":fx/smoke"});
    const auto& elements = library.find<assets::Effect>(space + ":fx/smoke")->elements;
    EXPECT_EQ(elements.at(0).visuals, std::vector{space + ":puff"});
    EXPECT_EQ(elements.at(0).atlas.cellCount, 1);
    EXPECT_EQ(elements.at(1).type, assets::ElementType::Runner);

    ASSERT_EQ(library.names<assets::SoundAlias>(), (std::vector{space + ":hum", space + ":wind"}));
    // The rows of CoD4's channels.def: auto and weapon have a place, and auto2d and ambient have none.
    const assets::SoundVariant& hum = library.find<assets::SoundAlias>(space + ":hum")->variants.at(0);
    EXPECT_EQ(hum.channel, space == "iw4" ? 18 : 1);
    EXPECT_EQ(formats::decodeSamples(*library.find<assets::LoadedSound>(hum.file)).values[511], 1000);
    const assets::SoundVariant& wind = library.find<assets::SoundAlias>(space + ":wind")->variants.at(0);
    EXPECT_EQ(wind.channel, space == "iw4" ? 24 : 7);
    EXPECT_EQ(wind.file, space + ":wind.wav");
    EXPECT_TRUE(wind.streamed && wind.loops);
}

TEST_P(OtherScenery, AGunsNotesBringTheSoundsThatTheyName) {
    const assets::Bundle gun = install::readOtherGuns({}, space + ":foley_mp", jobs).at(0);
    ASSERT_EQ(gun.weapons.at(0).noteSounds.size(), 1U);
    EXPECT_EQ(gun.weapons[0].noteSounds[0].note, "sndnt#hum");
    EXPECT_EQ(gun.weapons[0].noteSounds[0].sound, gun.sounds.at(0).name);
    EXPECT_EQ(gun.loadedSounds.size(), 1U);
}

TEST_P(OtherScenery, ExtractGivesAliasesWithTheirStreams) {
    const auto textOf = [](const base::Path& path) {
        return std::string{base::asText(base::readFile(path).bytes())};
    };
    for (const base::Path& source : {root / GetParam().folderOfMap / "mp_yard.ff", root / "main/iw_00.iwd"}) {
        const base::Path out = folder / source.stem().string();
        extract::extract({source, out}, jobs);
        const assets::Samples wind =
            formats::decodeSamples(formats::readWav(base::readFile(out / "sound/wind.wav"), "wind"));
        EXPECT_EQ(wind.frameCount(), 512U);
        EXPECT_EQ(wind.values[511], 1000);
    }
    EXPECT_NE(textOf(folder / "mp_yard/soundaliases/aliases.csv").find("\nwind,wind.wav,true,true,"),
              std::string::npos);
    EXPECT_NE(textOf(folder / "mp_yard/materials.csv").find("\npuff,,puff,"), std::string::npos);
}

TEST_P(OtherScenery, TheDoctorSaysWhetherGunsAndTeamsCanBeRead) {
    const auto tallyOf = [](const doctor::Report& report, doctor::Subject subject) {
        return report.tallies.at(static_cast<size_t>(subject));
    };
    const doctor::Report bare = doctor::examine({root}, jobs);
    EXPECT_GT(tallyOf(bare, doctor::Subject::Guns).tried, 1U);
    EXPECT_EQ(tallyOf(bare, doctor::Subject::Guns).failed, 0U);
    EXPECT_EQ(tallyOf(bare, doctor::Subject::Factions).tried, 0U);

    const base::Path shared = root / (space == "t5" ? "zone/Common" : "zone/English");
    for (const char* zone : {"common_mp.ff", "code_post_gfx_mp.ff"})
        std::filesystem::copy(shared / "mp_yard_load.ff", shared / zone,
                              std::filesystem::copy_options::overwrite_existing);
    EXPECT_EQ(tallyOf(doctor::examine({root}, jobs), doctor::Subject::Guns).failed, 1U);

    writeMadeUpGameWithCast(folder / "cast", GetParam().game);
    const doctor::Report manned = doctor::examine({folder / "cast"}, jobs);
    EXPECT_EQ(tallyOf(manned, doctor::Subject::Factions).tried, 1U);
}

TEST(OtherFog, HidesNoMoreThanItsOpacityAtTheEndOfALongSight) {
    const assets::Fog fog = install::evenFog({.fog = {0, 300, Vec3{1}}, .opacity = 0.75F}, 0, 1);
    EXPECT_FLOAT_EQ(fog.halfway, 2000);
    EXPECT_FLOAT_EQ(
        install::evenFog({.fog = {0, 300, Vec3{1}}, .baseHeight = 500, .halfHeight = 10}, 0, 1).halfway, 300);
}

// Vulkan's table of cube faces says where a direction lands.
TEST(SkyBox, ATriangleIsPaintedWhereItsDirectionPoints) {
    base::Jobs jobs{1};
    expectProperty(30, [&] {
        constexpr uint32_t side = 16;
        const int face = drawBelow(6);
        const int column = drawBelow(side);
        const int row = drawBelow(side);
        const float s = (static_cast<float>(column) + 0.5F) / side * 2 - 1;
        const float t = (static_cast<float>(row) + 0.5F) / side * 2 - 1;
        const Vec3 way =
            std::array<Vec3, 6>{{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}}
                .at(face);
        const Axes about = toAxes(toAngles(way));
        std::vector<assets::ModelVertex> corners;
        for (const Vec3 offset : {about.up, about.left - about.up, -about.left - about.up})
            corners.push_back({.position = 1000.0F * way + 10.0F * offset, .colour = {255, 255, 255, 255}});
        assets::Model model;
        assets::ModelSurface& surface = model.lods.emplace_back().surfaces.emplace_back();
        surface.vertices = base::Bulk{corners};
        surface.indices = base::Bulk{std::vector<uint16_t>{0, 1, 2}};
        const std::array materials{assets::Material{}};
        const auto white = [](const std::string&) {
            return std::optional{assets::Pixels{
                assets::PixelFormat::Luminance8, 1, 1, 1, {base::Bytes{std::vector<uint8_t>{255}}}}};
        };
        const assets::Pixels cube = install::paintSkyBox({model, materials, white}, side, jobs).value();
        for (int each = 0; each < 6; ++each) {
            const auto bytes = cube.surfaces.at(each).bytes();
            RC_ASSERT(std::ranges::count(bytes, 255) == side * side + (each == face ? 3 : 0));
        }
        RC_ASSERT(cube.surfaces.at(face)[4 * (row * side + column)] == 255);
    });
}

TEST(BankFile, ThatIsDamagedIsRefusedByName) {
    std::vector<uint8_t> file = madeUpBankFile();
    file[28] = 8;
    EXPECT_REFUSED(formats::asPlayableFile(base::Bytes{file}, "wind.wav"),
                   "wind.wav: there is no sound format 8");
    file.resize(100);
    EXPECT_REFUSED(formats::asPlayableFile(base::Bytes{file}, "wind.wav"), "wind.wav: cut short");
}

TEST(OtherSounds, ThatCannotBeUnpackedLeaveNoSilentAlias) {
    assets::Bundle bundle;
    bundle.loadedSounds = {{.name = "packed.wav", .encoding = formats::wavWma}, {.name = "plain.wav"}};
    bundle.sounds = {{"shot", {{.file = "Packed.wav"}}},
                     {"either", {{.file = "packed.wav"}, {.file = "plain.wav"}}}};
    install::unpackSounds(bundle);
    ASSERT_EQ(bundle.sounds.size(), 1U);
    EXPECT_EQ(bundle.sounds[0].name, "either");
    ASSERT_EQ(bundle.sounds[0].variants.size(), 1U);
    EXPECT_EQ(bundle.sounds[0].variants[0].file, "plain.wav");
}

}  // namespace
}  // namespace oiw::test

// The soldiers of World at War, Black Ops and Modern Warfare 2, from made-up installs.
#include "install/other_cast.h"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include <gtest/gtest.h>

#include "anim/pose.h"
#include "install/guests.h"
#include "sim/repertoire.h"
#include "support/made_up_cast.h"
#include "support/made_up_install.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

using LookRows = std::vector<std::vector<std::string>>;

class OtherCast : public testing::Test {
public:
    void TearDown() override {
        for (const char* variable : {"WAW_PATH", "BLACKOPS_PATH", "MW2_PATH"}) setenv(variable, "none", 1);
    }

    void installGame(formats::zone::Game game, const char* variable) const {
        writeMadeUpGameWithCast(folder / "game", game);
        setenv(variable, (folder / "game").c_str(), 1);
    }

    LookRows look(const std::string& name) const {
        const auto* table = library.find<assets::StringTable>("look/" + name);
        return table != nullptr ? table->rows : LookRows{};
    }

    ScratchFolder folder;
    assets::Library library;
    install::OtherGames others;
    install::Guests guests{library, std::nullopt, others};
    install::CastRole marine{"marine", "character/char_usa_raider_r_rifle", "viewmodel_usa_raider_arms"};
    install::CastRole agent{"agent", "mpbody/standard_mp usa_cia"};
    install::CastRole price{"price", "character/character_hero_desert_price"};
};

TEST_F(OtherCast, BringsOneSoldierOfALevelWithHisHatGearArmsAndMoves) {
    installGame(formats::zone::Game::WorldAtWar, "WAW_PATH");
    guests.invite("t4", "mak", marine);
    EXPECT_TRUE(guests.admitAll());
    EXPECT_EQ(look("marine"), (LookRows{{"t4:hero_body"},
                                        {"t4:viewmodel_usa_raider_arms"},
                                        {"t4:hero_head"},
                                        {"t4:hero_hat"},
                                        {"t4:hero_pack"}}));
    EXPECT_EQ(library.names<assets::Model>().size(), 5U);
    EXPECT_EQ(library.names<assets::Material>(),
              (std::vector<std::string>{"t4:magenta", "t4:red", "t4:yellow"}));
    EXPECT_EQ(library.names<assets::Animation>(), std::vector<std::string>{"t4:pb_stand_alert"});
    guests.invite("t4", "mak", marine);
    EXPECT_FALSE(guests.isBusy());
}

TEST_F(OtherCast, BringsOnlyTheAnimationsThatTheScriptNamesAndCanBeCalledOff) {
    installGame(formats::zone::Game::BlackOps, "BLACKOPS_PATH");
    guests.invite("t5", "mp_nuked", agent);
    guests.dismissWaiting();
    guests.admitAll();
    EXPECT_EQ(look("agent"), LookRows{});
    EXPECT_EQ(library.names<assets::Animation>(),
              (std::vector<std::string>{"t5:pb_combatrun_forward_loop", "t5:pb_crouch_alert",
                                        "t5:pb_stand_alert"}));
    guests.invite("t5", "mp_nuked", agent);
    guests.admitAll();
    EXPECT_EQ(look("agent"), (LookRows{{"t5:hero_body"}, {"t5:hero_arms"}, {"t5:hero_head"}}));
    EXPECT_NE(library.find<assets::Material>("t5:magenta"), nullptr);
}

TEST_F(OtherCast, CostsOneWarningWhenDamagedAndNoneWhenAbsent) {
    installGame(formats::zone::Game::WorldAtWar, "WAW_PATH");
    for (const char* zone : {"mak.ff", "common_mp.ff"})
        std::filesystem::resize_file(folder / "game/zone/English" / zone, 40);
    testing::internal::CaptureStderr();
    guests.invite("t4", "mak", marine);
    guests.invite("t4", "pel2", {"other", "character/char_usa_marine_r_rifle"});
    guests.invite("t5", "mp_nuked", agent);
    guests.admitAll();
    const std::string log = testing::internal::GetCapturedStderr();
    EXPECT_EQ(std::ranges::count(log, '\n'), 1) << log;
    EXPECT_NE(log.find("common_mp.ff"), std::string::npos) << log;
    EXPECT_TRUE(library.names<assets::StringTable>().empty());
    EXPECT_TRUE(guests.hasZone("t4", "mak localized_mp_makin"));
    EXPECT_FALSE(guests.hasZone("t4", "pel2") || guests.hasZone("t5", "mp_nuked") ||
                 guests.hasZone("t9", "mak"));
}

TEST_F(OtherCast, SearchesTheNamedLevelFirstAndThenTheStoryInItsOrder) {
    installGame(formats::zone::Game::ModernWarfare2, "MW2_PATH");
    const auto homesOf = [&](std::string_view zones) {
        std::vector<std::string> homes;
        for (const install::CastHome& home : findHomes(others.install(install::gameWithId("mw2")), zones))
            homes.push_back(home.zones.front().stem().string());
        return homes;
    };
    EXPECT_EQ(homesOf("?af_caves"), (std::vector<std::string>{"af_caves", "trainer", "boneyard"}));
    EXPECT_EQ(homesOf("?estate mp_invasion"), (std::vector<std::string>{"trainer", "boneyard", "af_caves"}));
    EXPECT_EQ(homesOf("af_caves"), std::vector<std::string>{"af_caves"});
    base::writeFile(folder / "game/zone/English/common.ff", base::asBytes("is not opened"));
    EXPECT_EQ(homesOf("?boneyard"), (std::vector<std::string>{"boneyard", "common", "trainer", "af_caves"}));
    for (const char* none : {"estate boneyard", "?", ""}) EXPECT_TRUE(homesOf(none).empty()) << none;
}

TEST_F(OtherCast, FindsASoldierInAnUnexpectedLevelWithoutAWarning) {
    installGame(formats::zone::Game::ModernWarfare2, "MW2_PATH");
    base::writeFile(folder / "game/zone/English/ending.ff", base::asBytes("comes later, so is never read"));
    testing::internal::CaptureStderr();
    guests.invite("iw4", "?af_caves", price);
    guests.admitAll();
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_EQ(look("price"), (LookRows{{"iw4:price_body"}, {""}, {"iw4:price_head"}, {"iw4:pennant"}}));
}

TEST_F(OtherCast, LetsOthersGoBetweenTheLevelsOfASearch) {
    installGame(formats::zone::Game::ModernWarfare2, "MW2_PATH");
    guests.invite("iw4", "?af_caves", price);
    guests.invite("iw4", "mp_invasion", {"ranger", "mptype/mptype_us_army_assault"});
    while (guests.isBusy() && look("ranger").empty()) {
        guests.admit();
        std::this_thread::yield();
    }
    EXPECT_FALSE(look("ranger").empty());
    guests.dismissWaiting();
    EXPECT_EQ(look("price"), LookRows{});
    guests.admitAll();
    EXPECT_FALSE(look("price").empty()) << "the search was under way";
}

TEST_F(OtherCast, SearchesPastADamagedLevelAndGivesUpWithOneWarning) {
    installGame(formats::zone::Game::ModernWarfare2, "MW2_PATH");
    testing::internal::CaptureStderr();
    guests.invite("iw4", "?estate", {"ghost", "character/character_hero_forest_ghost"});
    guests.admitAll();
    std::filesystem::resize_file(folder / "game/zone/English/trainer.ff", 30);
    guests.invite("iw4", "?af_caves", price);
    guests.admitAll();
    const std::string log = testing::internal::GetCapturedStderr();
    EXPECT_EQ(std::ranges::count(log, '\n'), 1) << log;
    EXPECT_NE(
        log.find("no level of its campaign has the script and the body of 'character/character_hero_for"),
        std::string::npos)
        << log;
    EXPECT_EQ(look("ghost"), LookRows{});
    EXPECT_FALSE(look("price").empty());
}

// made_up_cast.h says where the pennant goes.
TEST_F(OtherCast, OfModernWarfare2ArePosedByItsOwnScriptAndAnimations) {
    installGame(formats::zone::Game::ModernWarfare2, "MW2_PATH");
    guests.invite("iw4", "?af_caves", price);
    guests.admitAll();
    ASSERT_EQ(library.names<assets::Animation>(),
              (std::vector<std::string>{"iw4:pb_combatrun_forward_loop", "iw4:pb_laststand_idle",
                                        "iw4:pb_stand_alert"}));
    anim::Rig rig;
    for (const char* model : {"iw4:price_body", "iw4:pennant"}) {
        ASSERT_NE(library.find<assets::Model>(model), nullptr);
        rig.attach(*library.find<assets::Model>(model));
    }
    const anim::PlayerScript script = anim::parsePlayerScript(
        base::asText(library.find<assets::RawFile>("iw4:mp/playeranim.script")->content.bytes()), "script");
    const sim::Repertoire clips =
        sim::Director{script, assets::Weapon{}}.repertoire([&](std::string_view name) {
            const auto* animation = library.find<assets::Animation>(fmt::format("iw4:{}", name));
            return animation != nullptr ? anim::Clip{rig, *animation} : anim::Clip{};
        });
    const auto tipIn = [&](const anim::Clip& clip, float phase) {
        anim::Pose pose{rig};
        pose.reset();
        pose.play(clip, phase);
        pose.solve();
        return pose.transform(rig.findBone("j_pennant").value()).apply({10, 0, 0});
    };
    const sim::Repertoire::Walk& upright = clips.stances[0].walks[0];
    EXPECT_LT(glm::distance(tipIn(upright.still, 0), Vec3{10, -24, 60}), 0.01F);
    EXPECT_LT(glm::distance(tipIn(clips.downed.still, 0.25F), Vec3{0, 10, 15}), 0.01F);
    EXPECT_LT(glm::distance(tipIn(upright.moving[0], 0.5F), Vec3{10, 0, -40}), 0.01F);
    EXPECT_TRUE(upright.moving[0].loops());
    EXPECT_GT(upright.moving[0].stride(), 0);
}

TEST(OtherFactions, AreThoseThatTheMapHasMostOfAndItsModelsAreNotRepeated) {
    assets::Bundle map;
    assets::Bundle shared;
    for (const std::string type :
         {"us_army_assault", "seal_udt_smg", "seal_udt_sniper", "opforce_comp_assault"}) {
        const std::string text =
            fmt::format(R"(main() {{ self setModel("{}"); self setViewmodel("arms"); }})", type);
        shared.rawFiles.push_back(
            {"mptype/mptype_" + type + ".gsc", base::Bytes{std::vector<uint8_t>{text.begin(), text.end()}}});
        if (!type.starts_with("opforce")) map.models.push_back(twoBoneModel(type, "cloth"));
    }
    shared.models.push_back(twoBoneModel("arms", "skin"));
    const assets::Bundle teams = install::readFactions(install::gameWithId("mw2"),
                                                       std::array<const assets::Bundle*, 2>{&map, &shared});
    std::vector<std::string> bodies;
    for (const assets::StringTable& table : teams.stringTables)
        bodies.push_back(table.name + " " + table.rows[0][0]);
    EXPECT_EQ(bodies,
              (std::vector<std::string>{"look/team0/0 iw4:seal_udt_smg", "look/team0/1 iw4:seal_udt_smg",
                                        "look/team0/2 iw4:seal_udt_smg", "look/team0/3 iw4:seal_udt_smg",
                                        "look/team0/4 iw4:seal_udt_sniper"}));
    ASSERT_EQ(teams.models.size(), 1U);
    EXPECT_EQ(teams.models[0].name, "iw4:arms");
}

}  // namespace
}  // namespace oiw::test

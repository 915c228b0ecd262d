// The soldiers of World at War, Black Ops and Modern Warfare 2, from made-up installs.
#include "install/other_cast.h"

#include <algorithm>
#include <cstdlib>

#include <gtest/gtest.h>

#include "install/guests.h"
#include "support/made_up_cast.h"
#include "support/made_up_install.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

using LookRows = std::vector<std::vector<std::string>>;

class OtherCast : public testing::Test {
public:
    void TearDown() override {
        for (const char* variable : {"WAW_PATH", "BLACKOPS_PATH"}) setenv(variable, "none", 1);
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

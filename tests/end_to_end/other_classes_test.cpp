// World at War, Black Ops and Modern Warfare 2, as a scripted player who owns one of them plays it.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "support/made_up_cast.h"
#include "support/process.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

using testing::HasSubstr;

struct OwnedGame {
    formats::zone::Game game;
    std::string variable;
    std::string space;
    std::string clicks;  // from the list of games to the class
    std::string gun;
    std::string weapon;
    std::string character;
    std::string characterTitle;

    friend std::ostream& operator<<(std::ostream& out, const OwnedGame& each) { return out << each.space; }
};

const auto ownedGames = std::to_array<OwnedGame>(
    {{formats::zone::Game::WorldAtWar, "WAW_PATH", "t4",
      "click World at War; click Submachine Guns; click Thompson; click Aperture Sight; click Continue\n"
      "click special; click Molotov Cocktail",
      "thompson", "thompson_aperture_mp", "t4_char_usa_raider_r_rifle", "Makin Raider"},
     {formats::zone::Game::BlackOps, "BLACKOPS_PATH", "t5",
      "click Black Ops; click Assault Rifles; click AK47; click Reflex Sight; click Extended Mag\n"
      "click Continue; click Tiger",
      "ak47", "ak47_extclip_reflex_mp", "t5_usa_cia_standard", "CIA Rifleman"},
     {formats::zone::Game::ModernWarfare2, "MW2_PATH", "iw4",
      "click Modern Warfare 2; click Assault Rifles; click M4A1; click Suppressor; click ACOG Sight\n"
      "click Continue; click Red",
      "m4", "m4_acog_silencer_mp", "iw4_us_army_assault", "Ranger Rifleman"}});

class OtherGamesPlayer : public testing::Test {
public:
    // OPENIW3_MADE_UP_GAMES names a folder that keeps the installs, to try them by hand.
    std::string install(const OwnedGame& owned) const {
        const base::Path root =
            base::Path{base::environment("OPENIW3_MADE_UP_GAMES").value_or(folder.path().string())} /
            owned.space;
        writeMadeUpGameWithCast(root, owned.game);
        return fmt::format("{}={}", owned.variable, root.string());
    }

    Outcome play(const std::string& script, const std::string& game) const {
        base::writeFile(folder / "script.txt", base::asBytes("r_norefresh 1\n" + script));
        Outcome outcome = run(folder.path(),
                              {program("openiw3"), "--headless", "--size", "64x64", "--script", "script.txt",
                               "+r_preset", "software"},
                              {"COD4_PATH=none", game});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome;
    }

    nlohmann::json exported() const {
        return nlohmann::json::parse(base::asText(base::readFile(folder / "out.json").bytes()))["parts"];
    }

    ScratchFolder folder;
};

class OwnerOfAnotherGame : public OtherGamesPlayer, public testing::WithParamInterface<OwnedGame> {};
INSTANTIATE_TEST_SUITE_P(MadeUp, OwnerOfAnotherGame, testing::ValuesIn(ownedGames));

// The character is held as if a drop had brought it. A second player at the same screen is the target.
TEST_P(OwnerOfAnotherGame, PicksItsGunWearsItsCharacterAndKillsOnItsMap) {
    const OwnedGame& owned = GetParam();
    base::writeFile(folder / "held.json",
                    base::asBytes(fmt::format(R"({{"format": "openiw3-profile", "version": 1, "name": "Owner",
                        "parts": {{"common": {{"numbers": {{"character/{}": 1}}}}}}}})",
                                              owned.character)));
    const Outcome outcome = play(fmt::format(R"(profile_import held.json; profile Owner; unlocks all
        click Create a Class; click primary; {}
        click Back; click Character; click {}; click Back
        click Private Match; click Map; click {}-mp_yard; click Done
        click remove_allies; click remove_allies; click remove_allies; click remove_allies; click remove_allies
        click remove_axis; click remove_axis; click remove_axis; click remove_axis; click remove_axis
        click remove_axis; click Start Match; click Custom Class 1
        pad 1 plug; wait 0.1; dropin; wait 0.5; player 2 team axis; wait 20; loadout
        setviewpos -200 -200 61 0 10; player 2 setviewpos -100 -200 61 180; wait 0.5
        +attack; wait 0.8; -attack; wait 0.1; profile_export out.json)",
                                             owned.clicks, owned.characterTitle, owned.space),
                                 install(owned));
    EXPECT_THAT(outcome.lines, testing::Contains(fmt::format("{}:{}: Standard", owned.space, owned.weapon)))
        << outcome.errors;
    EXPECT_THAT(outcome.errors, testing::Not(HasSubstr("warning")));
    const nlohmann::json parts = exported();
    EXPECT_EQ(parts["game"]["numbers"].value(fmt::format("weapon/{}:{}/kills", owned.space, owned.gun), 0),
              1);
    EXPECT_EQ(parts["common"]["texts"].value("character", ""), owned.character);
}

TEST_F(OtherGamesPlayer, PicksALauncherForASidearmAndHasItsKillInTheRecord) {
    const Outcome outcome = play(R"(unlocks all
        click Create a Class; click sidearm; click Modern Warfare 2; click Launchers; click AT4-HS
        click Back; click Private Match; click Map; click iw4-mp_yard; click Done
        click remove_allies; click remove_allies; click remove_allies; click remove_allies; click remove_allies
        click remove_axis; click remove_axis; click remove_axis; click remove_axis; click remove_axis
        click remove_axis; click Start Match; click Custom Class 1
        pad 1 plug; wait 0.1; dropin; wait 0.5; player 2 team axis; wait 20; weaponslot secondary; wait 1.5
        setviewpos -230 -200 61 0 3; player 2 setviewpos 230 -200 61 180; wait 0.5
        +attack; wait 0.8; -attack; wait 0.1; profile_export out.json)",
                                 install(ownedGames[2]));
    EXPECT_THAT(outcome.errors, testing::Not(HasSubstr("warning")));
    EXPECT_EQ(exported()["game"]["numbers"].value("weapon/iw4:at4/kills", 0), 1) << outcome.errors;
}

TEST_F(OtherGamesPlayer, HasTheirClassInTheFirstLifeOfEachMapOrIsToldWhyNot) {
    base::writeFile(folder / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes());
    const Outcome outcome = play(R"(map mp_tiny.d3dbsp; wait 0.2; class t4:thompson t4:colt; map_restart
        wait 0.2; loadout; set sv_otherGames none; map_restart; wait 0.2)",
                                 install(ownedGames[0]));
    EXPECT_THAT(outcome.lines, testing::Contains("t4:thompson_mp: Standard")) << outcome.errors;
    EXPECT_THAT(outcome.errors, testing::ContainsRegex(
                                    "allows no guns of World at War: you get the [^\n]*, M1911 .45 instead"));
}

TEST_F(OtherGamesPlayer, KeepsTheirClassWhileItsGameIsDamagedOrGone) {
    const OwnedGame& owned = ownedGames[1];
    const std::string game = install(owned);
    // With a pad: to Black Ops' submachine guns, back, and to its rifle's second sight.
    const Outcome picked = play(R"(pad 1 plug; wait 0.1; click Create a Class; pad 1 A; pad 1 DOWN; pad 1 A
        pad 1 DOWN; pad 1 A; pad 1 B; pad 1 UP; pad 1 A; pad 1 A
        pad 1 DOWN; pad 1 DOWN; pad 1 DOWN; pad 1 A; pad 1 B
        click class2; click primary; click AK-47; profile_export out.json)",
                                game);
    EXPECT_EQ(exported()["game"]["texts"].value("class/1/other_primary", ""), "m16 t5:ak47 acog")
        << picked.errors;
    EXPECT_EQ(exported()["game"]["texts"].value("class/2/primary", ""), "ak47");

    std::filesystem::copy(game.substr(game.find('=') + 1), folder / "damaged",
                          std::filesystem::copy_options::recursive);
    std::filesystem::resize_file(folder / "damaged/zone/Common/code_post_gfx_mp.ff", 60);
    const std::string damaged = "BLACKOPS_PATH=" + (folder / "damaged").string();
    EXPECT_THAT(play("wait 0.2", damaged).errors, testing::Not(HasSubstr("warning")));
    base::writeFile(folder / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes());
    const std::string match = R"(click Create a Class; click perk2; click Juggernaut; click Back
        map mp_tiny.d3dbsp; presskey ESCAPE; click Choose Class; click Custom Class 1; wait 0.2; loadout
        profile_export out.json)";
    const std::string log = play(match, damaged).errors;
    EXPECT_THAT(log, HasSubstr("code_post_gfx_mp.ff"));
    EXPECT_EQ(log.find("warning"), log.rfind("warning")) << log;
    const Outcome without = play(match, "BLACKOPS_PATH=none");
    EXPECT_THAT(without.lines, testing::Contains(testing::StartsWith("ak47_")));
    EXPECT_THAT(without.lines, testing::Not(testing::Contains(HasSubstr("t5:"))));
    EXPECT_EQ(exported()["game"]["texts"].value("class/1/other_primary", ""), "m16 t5:ak47 acog");
}

}  // namespace
}  // namespace oiw::test

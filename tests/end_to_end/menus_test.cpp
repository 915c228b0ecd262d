// The menus, worked by scripts.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "formats/menu/menu_source.h"
#include "formats/zone/zone.h"
#include "support/corpus.h"
#include "support/made_up_install.h"
#include "support/process.h"

namespace oiw::test {
namespace {

class MenuScripts : public testing::Test {
public:
    Outcome play(const std::string& script, const Words& more = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        Words command{program("openiw3"), "--headless", "--size",      "160x90",       "--script",
                      "script.txt",       "--report",   "report.json", "+r_norefresh", "1"};
        command.insert(command.end(), more.begin(), more.end());
        Outcome outcome = run(folder.path(), command, {"COD4_PATH=" + install});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome;
    }

    nlohmann::json report() const {
        return nlohmann::json::parse(base::asText(base::readFile(folder / "report.json").bytes()));
    }

    void saveLobby(const std::string& entries) const {
        const std::string file =
            R"({"version": 1, "settings": {"lobby_map": "mp_oiw_yard", )" + entries + "}}";
        base::writeFile(folder / "settings.json", base::asBytes(file));
    }

    void installWithMainMenu(const std::string& items) {
        install = (folder / "game").string();
        writeMadeUpInstall(install);
        writeMenu("game/zone/english/ui_mp.ff", "name main " + items);
    }

    void writeMenu(const std::string& zone, const std::string& body) const {
        const std::string source = "menuDef { rect 0 0 640 480 onOpen { focusFirst } " + body + " }";
        const auto menus =
            formats::compileMenus("a.menu", [&](const std::string&) { return std::optional{source}; });
        base::writeFile(folder / zone, formats::writeZone({.menus = menus}));
    }

    ScratchFolder folder;
    std::string install = "none";
};

TEST_F(MenuScripts, OpenAnInstallsMainMenuWithOurScreensUnlessOursIsChosen) {
    installWithMainMenu(R"(
        itemDef { type 1 rect 0 0 99 20 visible 1 text "Start New Server" action { open createserver } }
        itemDef { type 1 rect 0 30 99 20 visible 1 text "Stage" action { exec "setfromdvar ui_r_mode r_mode" } }
        itemDef { type 13 rect 0 60 99 20 visible 1 name size dvar ui_r_mode dvarEnumList r_mode }
        itemDef { type 1 rect 0 90 99 20 visible 1 text "Apply" action { exec "setfromdvar r_mode ui_r_mode" } })");
    const Words lines =
        play(
            R"(wait 0.02; menufocus; click Stage; click size; r_mode; click Apply; r_mode; click Start New Server; menufocus
        presskey ESCAPE; ui_ownMenus 1; presskey TAB; click Private Match)")
            .lines;
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(lines[0], "menu main focus 0 of 0 1 2 3");
    EXPECT_EQ(lines[1], "r_mode is 1280x720");
    EXPECT_EQ(lines[2], "r_mode is 1280x800");
    EXPECT_TRUE(lines[3].starts_with("menu oiw_private_match")) << lines[3];
}

TEST_F(MenuScripts, FallBackToOursWhereAnInstallsOffersNothing) {
    installWithMainMenu(R"(itemDef { rect 0 0 99 20 visible 1 decoration text "Only words" })");
    EXPECT_NE(play("click Private Match").errors.find("so OpenIW3's own stands in"), std::string::npos);
}

TEST_F(MenuScripts, TellAModsMenuOfTheMatchAndDoNotLetItLeave) {
    writeMenu("facts/mod.ff", R"(name facts
        itemDef { type 1 rect 0 0 99 20 visible 1 action { uiScript Leave; uiScript closeingame }
                  exp text(player(clipAmmo) + " " + scoped() + scoreboard_visible() + player(dead) + " " + gametype()) })");
    // The M40A3 holds five rounds.
    const Outcome outcome =
        play(R"(give m40a3_mp; wait 2; openmenu facts; click 5 000 war; menufocus; closemenu
        +speed_throw; +scores; wait 1; openmenu facts; click 5 110 war; closemenu; wait 0.1; status)",
             {"--map", "mp_oiw_yard", "--mod", "facts"});
    ASSERT_EQ(outcome.lines.size(), 3U);
    EXPECT_TRUE(outcome.lines[0].starts_with("menu oiw_leave")) << outcome.lines[0];
    EXPECT_EQ(report()["map"], "mp_oiw_yard");
}

TEST_F(MenuScripts, OfferThePlayersOwnMapsWithoutAnInstall) {
    SKIP_WITHOUT_CORPUS();
    std::filesystem::create_directory(folder / "usermaps");
    std::filesystem::create_directory_symlink(corpusFolder() / "maps/mp_bouncebuilder",
                                              folder / "usermaps/mp_bouncebuilder");
    play("click Private Match; click Map; click mp_bouncebuilder; click Done; click Start Match; wait 0.05");
    EXPECT_EQ(report()["map"], "mp_bouncebuilder");
}

TEST_F(MenuScripts, StartTheMatchThatTheLobbyShows) {
    play(
        R"(click Private Match; click Map; click Yard; click Done; click Mode; click Mode; click Switch Side
            click remove_allies; click remove_allies; click remove_allies; click add_axis
            click Start Match; click Sniper; wait 0.2)");
    EXPECT_EQ(report()["map"], "mp_oiw_yard");
    EXPECT_EQ(report()["mode"], "dom");
    std::map<std::string, int> sizes;
    for (const nlohmann::json& player : report()["players"].get<std::vector<nlohmann::json>>())
        ++sizes[player["team"].get<std::string>() + (player["bot"] == true ? " bots" : "")];
    EXPECT_EQ(sizes, (std::map<std::string, int>{{"allies bots", 2}, {"axis", 1}, {"axis bots", 7}}));
}

TEST_F(MenuScripts, TakeOutTheBotThatIsChosenAndRememberWhoIsLeft) {
    // Anvil to Ember are the allies, and Flint to Kestrel the axis. The pad takes out the second of those,
    // twice.
    play(R"(click Private Match; click Map; click Yard; click Done; click Badger; removebot ibex
            pad 1 plug; pad 1 RIGHT; pad 1 DOWN; pad 1 A; pad 1 A; click add_axis)");
    play("click Private Match; click Dagger; click Start Match; click Sniper; wait 0.2");
    std::map<std::string, Words> bots;
    for (const nlohmann::json& player : report()["players"].get<std::vector<nlohmann::json>>()) {
        if (player["bot"] == true) bots[player["team"].get<std::string>()].push_back(player["name"]);
    }
    EXPECT_EQ(bots["allies"], (Words{"Anvil", "Cinder", "Ember"}));
    EXPECT_EQ(bots["axis"], (Words{"Flint", "Jackal", "Kestrel", "Badger"}));
}

TEST_F(MenuScripts, ReadALobbyThatWasSavedWithoutCallsignsOrWithWrongOnes) {
    const auto teamsAfter = [&](const std::string& saved) {
        saveLobby(saved);
        play("click Private Match; click Start Match; wait 0.05");
        std::string teams;
        for (const nlohmann::json& player : report()["players"].get<std::vector<nlohmann::json>>()) {
            if (player["bot"] == true)
                teams += player["name"].get<std::string>() + ":" + player["team"].get<std::string>() + " ";
        }
        return teams;
    };
    EXPECT_EQ(teamsAfter(R"("lobby_allies": "1", "lobby_axis": "2")"),
              "Anvil:allies Badger:axis Cinder:axis ");
    EXPECT_EQ(teamsAfter(R"("lobby_allies": "2", "lobby_axis": "1", "lobby_allies_bots": "3 3 -1 x 64",
                            "lobby_axis_bots": "3 0 5")"),
              "Dagger:allies Badger:allies Anvil:axis ");
}

TEST_F(MenuScripts, GiveABotAnotherNameWhereThePlayerHasItsOwn) {
    saveLobby(R"("name": "Anvil", "lobby_allies": "1", "lobby_axis": "1")");
    play("click Private Match; click Start Match; click Sniper; wait 0.05");
    Words names;
    for (const nlohmann::json& player : report()["players"].get<std::vector<nlohmann::json>>())
        names.push_back(player["name"]);
    EXPECT_EQ(names, (Words{"Anvil", "Cinder", "Badger"}));
}

TEST_F(MenuScripts, KeepTheLobbysMarkInItsPlaceWhileTheWheelTurns) {
    saveLobby(R"("lobby_allies": "20", "lobby_axis": "0")");
    // Badger is the second bot, and a notch is three rows.
    play(R"(click Private Match; click Badger; screenshot lobby.png
            presskey MWHEELDOWN; presskey ENTER)");
    const auto saved = nlohmann::json::parse(base::asText(base::readFile(folder / "settings.json").bytes()));
    EXPECT_EQ(saved["settings"]["lobby_allies_bots"], "0 2 3 4 6 7 8 9 10 11 12 13 14 15 16 17 18 19");
}

TEST_F(MenuScripts, MoveOnePlayerOrAllAndChangeADeviceFromTheLobby) {
    saveLobby(R"("lobby_allies": "0", "lobby_axis": "0")");
    const Words lines =
        play(R"(pad 1 plug; click Private Match; wait 0.05; players; click Keyboard and Mouse; players
        click All Join Axis; click Player 2; click Start Match; click Sniper; player 2 click Sniper; wait 0.2)",
             {"--splitscreen", "kbm,pad"})
            .lines;
    EXPECT_EQ(report()["players"].at(0)["team"], "axis");
    EXPECT_EQ(report()["players"].at(1)["team"], "allies");
    ASSERT_EQ(lines.size(), 4U);
    const auto hasKeyboard = [](const std::string& line) {
        return line.find("Keyboard") != std::string::npos;
    };
    EXPECT_TRUE(hasKeyboard(lines[0]) && !hasKeyboard(lines[1]));
    EXPECT_TRUE(!hasKeyboard(lines[2]) && hasKeyboard(lines[3]));
}

TEST_F(MenuScripts, KeepTheLobbysRulesForTheLobbyAlone) {
    play("click Private Match; click Time Limit; click Hardcore");
    EXPECT_EQ(play(R"(scr_war_timelimit; scr_hardcore
                      click Private Match; wait 0.05; scr_war_timelimit; scr_hardcore; click Back
                      set scr_war_timelimit 7; click Private Match; wait 0.05; scr_war_timelimit)")
                  .lines,
              (Words{"scr_war_timelimit is 10", "scr_hardcore is 0", "scr_war_timelimit is 15",
                     "scr_hardcore is 1", "scr_war_timelimit is 7"}));
}

TEST_F(MenuScripts, KeepOptionsForTheNextRun) {
    const Outcome first = play(R"(click Options; click Apply; click Sound; click Mouse; click Invert Mouse
        click Keys; click Knife; presskey x; click Game Folders
        click Gameplay; click Sniper Scope; click Name; menutext "@Жук;^1é"; presskey ENTER)");
    EXPECT_EQ(first.errors.find("warning"), std::string::npos) << first.errors;
    EXPECT_EQ(play("m_pitch; cg_scopestyle; name").lines,
              (Words{"m_pitch is -0.022", "cg_scopestyle is lens", "name is @Жук;^1é"}));
    EXPECT_TRUE(report()["map"].is_null());
    EXPECT_EQ(play("bind x").lines, Words{R"(X is bound to "+melee")"});
}

TEST_F(MenuScripts, ChangeAClassThroughAModsOwnPopups) {
    SKIP_WITHOUT_CORPUS();
    const Outcome outcome = play(R"(openmenu changeclass_mw
        openmenu ocd_popup_cac_assault; click AK-47; closemenu; openmenu ocd_attachment_popup_assault; click Silencer
        closemenu; openmenu ocd_popup_cac_perk2; click Juggernaut; closemenu
        statget 201; statget 202; statget 205; statget 206; presskey ESCAPE; click Choose Class; click Custom 1)",
                                 {"--map", "mp_oiw_yard", "--mod", (corpusFolder() / "mods/pam4").string()});
    // The numbers of the game's tables; the launcher no longer has the first perk's place.
    EXPECT_EQ(outcome.lines,
              (Words{"stat 201 is 20", "stat 202 is 3", "stat 205 is 190", "stat 206 is 167"}));
}

TEST_F(MenuScripts, MoveAPlatformWithTheKeysThatAMapsMenuBinds) {
    SKIP_WITHOUT_CORPUS();
    // Its first platform is a steep ramp below this spot, which throws a falling player aside once it has
    // risen by the script's step of 500. Holding the use key makes the script open the menu.
    const std::string raiseAndDrop =
        "presskey KP_PGUP; wait 1.5; setviewpos 700 2000 1700; wait 1; viewpos; setviewpos -1876 1612 1724\n";
    const Outcome outcome =
        play("wait 1;" + raiseAndDrop + "wait 3; +activate; wait 2.5; -activate; wait 0.3;" + raiseAndDrop,
             {"--map", (corpusFolder() / "maps/mp_bouncebuilder").string()});
    ASSERT_EQ(outcome.lines.size(), 2U) << outcome.errors;
    EXPECT_EQ(ViewPos{outcome.lines[0]}.x, 700);
    EXPECT_LT(ViewPos{outcome.lines[1]}.x, 690) << outcome.errors;
    EXPECT_EQ(play("bind KP_PGUP").lines.at(0).find("openscriptmenu"), std::string::npos);
}

}  // namespace
}  // namespace oiw::test

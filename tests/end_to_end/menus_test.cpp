// The menus, worked by scripts.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/corpus.h"
#include "support/process.h"

namespace oiw::test {
namespace {

class MenuScripts : public testing::Test {
public:
    Outcome play(const std::string& script, const Words& more = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        Words command{program("openiw3"), "--headless", "--size",   "160x90",
                      "--script",         "script.txt", "--report", "report.json"};
        command.insert(command.end(), more.begin(), more.end());
        Outcome outcome = run(folder.path(), command, {"COD4_PATH=none"});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome;
    }

    nlohmann::json report() const {
        return nlohmann::json::parse(base::asText(base::readFile(folder / "report.json").bytes()));
    }

    ScratchFolder folder;
};

TEST_F(MenuScripts, StartTheMatchThatTheLobbyShows) {
    play(
        R"(unlocks all; click Private Match; click Map; click Yard; click Done; click Mode; click Mode; click Switch Side
            click remove_allies; click remove_allies; click remove_allies; click add_axis
            click Start Match; click Sniper; wait 0.2)");
    EXPECT_EQ(report()["map"], "mp_oiw_yard");
    EXPECT_EQ(report()["mode"], "dom");
    std::map<std::string, int> sizes;
    for (const nlohmann::json& player : report()["players"].get<std::vector<nlohmann::json>>())
        ++sizes[player["team"].get<std::string>() + (player["bot"] == true ? " bots" : "")];
    EXPECT_EQ(sizes, (std::map<std::string, int>{{"allies bots", 2}, {"axis", 1}, {"axis bots", 7}}));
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
    const Outcome outcome = play(R"(unlocks all; openmenu changeclass_mw
        openmenu ocd_popup_cac_assault; click AK-47; closemenu; openmenu ocd_attachment_popup_assault; click Silencer
        closemenu; openmenu ocd_popup_cac_perk2; click Juggernaut; closemenu
        statget 201; statget 202; statget 205; statget 206; presskey ESCAPE; click Choose Class; click Custom Class 1)",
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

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
    play(R"(click Private Match; click Map; click Yard; click Done; click Mode; click Mode; click Switch Side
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
    play(R"(click Options; click Keys; click "V or X")");
}

}  // namespace
}  // namespace oiw::test

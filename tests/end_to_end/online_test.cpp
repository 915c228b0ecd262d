// The game and the server as programs, in real time on loopback.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/process.h"

namespace oiw::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class OnlinePrograms : public testing::Test {
public:
    Words game(const std::string& name, const std::string& script, const Words& more) const {
        base::writeFile(folder / (name + ".txt"), base::asBytes(script));
        Words command{program("openiw3"), "--headless",  "--size",   "160x90",
                      "--script",         name + ".txt", "--report", name + ".json"};
        command.insert(command.end(), more.begin(), more.end());
        command.insert(command.end(), {"+name", name, "+r_norefresh", "1"});
        return command;
    }

    nlohmann::json report(const std::string& name) const {
        return nlohmann::json::parse(base::asText(base::readFile(folder / (name + ".json")).bytes()));
    }

    static std::string awaitLine(Process& process, std::string_view part) {
        std::optional<std::string> line;
        while ((line = process.readLine()) && line->find(part) == std::string::npos) {
        }
        return line.value_or("");
    }

    ScratchFolder folder;
};

TEST_F(OnlinePrograms, JoinByPasswordChatAndVoteForAnotherMode) {
    Process server{folder.path(),
                   {program("openiw3-server"), "--bind", "127.0.0.1", "--port", "0", "--map", "mp_oiw_yard",
                    "+g_password", "sesame"}};
    const std::string line = server.readLine().value_or("");
    const std::string address = line.substr(line.rfind(' ') + 1);

    const Outcome refused = run(folder.path(), game("Eve", "wait 1", {"--connect", address}));
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("This server needs a password."));

    const Outcome outcome = run(folder.path(), game("Ann", "connect " + address + R"(
        click Password; menutext sesame; presskey ENTER; click Join; click Assault; wait 0.5
        presskey T; menutext "hello; quit"; presskey ENTER; presskey Z; presskey 3; presskey 1; wait 0.5
        presskey ESCAPE; click Call a Vote; click Mode; click Play This Map and Mode; wait 7
        +forward; wait 1.5)",
                                                    {}));
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.lines, Contains("chat: Ann: hello; quit"));
    EXPECT_THAT(outcome.lines, Contains("chat: (Team) Ann: Will do."));
    EXPECT_THAT(outcome.lines, Contains("vote passed: Play Free-for-all on Yard?"));
    EXPECT_EQ(report("Ann")["mode"], "dm");
    EXPECT_GT(report("Ann")["players"][0]["distance"], 20);
}

TEST_F(OnlinePrograms, KeepWhatIsDoneOnAModdedServerOutOfTheGamesOwnStats) {
    base::writeFile(folder / "mods/Tweaks/maps/mp/tweaks.gsc", base::asBytes("main() {}"));
    Process server{folder.path(),
                   {program("openiw3-server"), "--bind", "127.0.0.1", "--port", "0", "--map", "mp_oiw_yard",
                    "--mod", "mods/Tweaks"}};
    const std::string line = server.readLine().value_or("");
    const Outcome outcome =
        run(folder.path(),
            game("Ann", "profile_export before.json; connect " + line.substr(line.rfind(' ') + 1) + R"(
        click Assault; wait 1.5; kill; wait 1; disconnect; profile_export after.json)",
                 {}));
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    nlohmann::json before = report("before")["parts"];
    nlohmann::json after = report("after")["parts"];
    EXPECT_EQ(after["game"], before["game"]);
    EXPECT_EQ(after["mod/tweaks"]["matches"][0]["deaths"], 1);
}

TEST_F(OnlinePrograms, LetASplitScreenIntoAPrivateMatch) {
    Process host{folder.path(), game("Host", R"(click Private Match; click Map; click Yard; click Done
        click Online: Off; click Who Can Join; click Back; click Start Match; click Assault; wait 600)",
                                     {"+net_ip", "127.0.0.1", "+net_port", "0"})};
    const std::string line = awaitLine(host, "Others can join");
    ASSERT_THAT(line, HasSubstr("Others can join this match on UDP port")) << host.errors();
    const std::string port = line.substr(line.rfind(' ') + 1, line.size() - line.rfind(' ') - 2);

    Process guest{folder.path(), game("Guest", "wait 1; player 2 say from the couch; wait 600",
                                      {"--connect", "127.0.0.1:" + port, "--splitscreen", "kbm,pad"})};
    ASSERT_NE(awaitLine(host, "from the couch"), "");
    EXPECT_EQ(host.terminate(), 0);
    EXPECT_EQ(guest.wait(), 1);
    EXPECT_THAT(guest.errors(), HasSubstr("The host has left the match."));
    const nlohmann::json players = report("Guest")["players"];
    EXPECT_EQ(std::count_if(
                  players.begin(), players.end(),
                  [](const auto& player) { return player["bot"] == false && player["team"] != "spectator"; }),
              3);
}

}  // namespace
}  // namespace oiw::test

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/process.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

class Onlooker : public testing::Test {
public:
    Onlooker() {
        for (const char* name : {"mp_one.d3dbsp", "mp_two.d3dbsp"})
            base::writeFile(folder / name, TinyBsp{}.file().bytes());
    }

    Outcome play(const std::string& script, const Words& more) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        Words command{program("openiw3"), "--headless", "--size",      "160x90",       "--script",
                      "script.txt",       "--report",   "report.json", "+r_norefresh", "1"};
        command.insert(command.end(), more.begin(), more.end());
        return run(folder.path(), command);
    }

    nlohmann::json reported(const char* key) const {
        return nlohmann::json::parse(base::asText(base::readFile(folder / "report.json").bytes()))[key];
    }

    ScratchFolder folder;
};

TEST_F(Onlooker, SeesTheRotationSkipAMissingMapAndKeepTheScript) {
    const Outcome outcome = play(R"(
        set sv_mapRotation "gametype dm map mp_nowhere map mp_two.d3dbsp"
        set scr_war_timelimit 0.01; set cg_fov 77
        wait 35; cg_fov
    )",
                                 {"--map", "mp_one.d3dbsp", "--spectate", "--save-replay", "a.replay"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_NE(outcome.errors.find("skipped the map 'mp_nowhere'"), std::string::npos) << outcome.errors;
    EXPECT_EQ(outcome.lines, Words{"cg_fov is 77"});
    EXPECT_EQ(reported("map"), "mp_two");
    EXPECT_EQ(reported("mode"), "dm");

    ASSERT_EQ(play("replay_seek 2; wait 0.1", {"--replay", "a-2.replay"}).status, 0);
    EXPECT_EQ(reported("map"), "mp_two");
    EXPECT_NEAR(reported("simulated_s").get<double>(), 2.1, 0.05);
}

TEST_F(Onlooker, ChangesTheMapByName) {
    const Outcome outcome = play(
        "wait 1; map mp_two.d3dbsp; wait 1; map mp_nowhere; wait 1; g_gametype dm; map_restart; wait 0.5",
        {"--map", "mp_one.d3dbsp"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(reported("map"), "mp_two");
    EXPECT_EQ(reported("mode"), "dm");
    EXPECT_NEAR(reported("simulated_s").get<double>(), 0.5, 0.05);
}

TEST_F(Onlooker, WatchesAReplayOfTheFirstVersion) {
    base::writeFile(folder / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes());
    const Outcome outcome =
        play("wait 1; replay_speed 4; wait 1",
             {"--replay", OPENIW3_TESTS "/server/samples/version_1.replay", "--spectate", "Badger"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(reported("ticks"), 500);
    EXPECT_EQ(play("quit", {"--replay", "script.txt"}).errors,
              "openiw3: script.txt: not an OpenIW3 replay\n");
}

}  // namespace
}  // namespace oiw::test

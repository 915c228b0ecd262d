#include <cmath>

#include <nlohmann/json.hpp>
#include <stb_image.h>

#include "support/corpus.h"
#include "support/made_up_install.h"
#include "support/process.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

class Programs : public testing::Test {
public:
    Programs() { base::writeFile(folder / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes()); }

    static std::string corpusMap(const std::string& name) {
        return (corpusFolder() / "maps" / name).string();
    }

    Outcome play(const std::string& map, const std::string& script, const Words& more = {},
                 const Words& environment = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        Words command{program("openiw3"), "--map",      map,        "--headless",  "--size",       "320x180",
                      "--script",         "script.txt", "--report", "report.json", "+r_norefresh", "1"};
        command.insert(command.end(), more.begin(), more.end());
        return run(folder.path(), command, environment);
    }

    Outcome simulate(const std::string& map, const Words& more) const {
        Words command{program("openiw3-server"), "--map", map, "--report", "report.json"};
        command.insert(command.end(), more.begin(), more.end());
        return run(folder.path(), command);
    }

    nlohmann::json report() const {
        return nlohmann::json::parse(base::asText(base::readFile(folder / "report.json").bytes()));
    }

    // How much neighbouring pixels differ, in levels of 255. A blank picture has 0.
    double detailOf(const std::string& png) const {
        int width = 0;
        int height = 0;
        int channels = 0;
        uint8_t* grey = stbi_load((folder / png).c_str(), &width, &height, &channels, 1);
        double sum = 0;
        for (int index = width; index < width * height; ++index)
            sum += std::abs(grey[index] - grey[index - width]);
        stbi_image_free(grey);
        return sum / std::max(width * height, 1);
    }

    ScratchFolder folder;
};

void expectOneLine(const Outcome& outcome, int status, const std::string& cause) {
    EXPECT_EQ(outcome.status, status) << cause;
    EXPECT_NE(outcome.errors.find(cause), std::string::npos) << outcome.errors;
    EXPECT_EQ(outcome.errors.find('\n'), outcome.errors.size() - 1) << outcome.errors;
}

float groundBetween(const ViewPos& a, const ViewPos& b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

TEST_F(Programs, AnswerBadInputWithOneLine) {
    using std::string_view_literals::operator""sv;
    base::writeFile(folder / "cut.ff", base::asBytes("IWffu100\5\0\0\0\x78\xDA\x01"sv));
    base::writeFile(folder / "other.ff", base::asBytes("IWffu100\x83\1\0\0\x78\xDA\x01"sv));
    for (const auto& [map, cause] :
         {std::pair{"cut.ff", "cut.ff: "}, {"other.ff", "World at War"}, {"mp_nowhere", "mp_nowhere"}}) {
        expectOneLine(play(map, "quit"), 1, cause);
        expectOneLine(simulate(map, {"--simulate", "1"}), 1, cause);
    }
    expectOneLine(
        play("mp_tiny.d3dbsp", "quit", {}, {"VK_DRIVER_FILES=/nonexistent", "VK_ICD_FILENAMES=/nonexistent"}),
        1, "Vulkan");
    expectOneLine(play("mp_tiny.d3dbsp", "quit", {"--bots", "many"}), 2, "--bots");
}

TEST_F(Programs, GiveTheSameHashForTheSameSeed) {
    const auto hashOf = [&](const char* seed) {
        EXPECT_EQ(simulate("mp_tiny.d3dbsp", {"--bots", "4", "--simulate", "30", "--seed", seed}).status, 0);
        EXPECT_GT(report()["events"]["kill"], 0);
        return report()["hash"];
    };
    const auto first = hashOf("1");  // builds the navigation mesh that the others find cached
    EXPECT_EQ(hashOf("1"), first);
    EXPECT_NE(hashOf("2"), first);
}

TEST_F(Programs, TakeTheModeAndScoresFromAServersConfig) {
    base::writeFile(folder / "server.cfg",
                    base::asBytes("set g_gametype dm\r\nset sv_nothing 1\r\nset scr_dm_score_kill 7\r\n"
                                  "set scr_dm_scorelimit 14.0\r\nset scr_dm_playerrespawndelay -1\r\n"));
    const Outcome outcome =
        simulate("mp_tiny.d3dbsp", {"--bots", "2", "--simulate", "200", "+exec", "server.cfg"});
    EXPECT_NE(outcome.errors.find("server.cfg:2: there is no setting 'sv_nothing'"), std::string::npos)
        << outcome.errors;
    const nlohmann::json match = report();
    EXPECT_EQ(match["mode"], "dm");
    EXPECT_EQ(match["ended_by"], "score");
    EXPECT_EQ(std::max(match["players"][0]["kills"], match["players"][1]["kills"]), 2);
}

TEST_F(Programs, RunAPlayersRecordedMatchAgain) {
    const Outcome live =
        play("mp_tiny.d3dbsp", "+forward; +attack; wait 2; kill; wait 5; setviewpos 9 9 99; wait 0.1",
             {"--bots", "3", "--save-replay", "match"});
    ASSERT_EQ(live.status, 0) << live.errors;
    const nlohmann::json recorded = report();
    EXPECT_EQ(simulate("mp_tiny.d3dbsp", {"--replay", "match"}).status, 0);
    EXPECT_EQ(report()["hash"], recorded["hash"]);
    EXPECT_EQ(report()["players"], recorded["players"]);

    base::writeFile(folder / "mods/quick/weapons/mp/ak47_mp", base::asBytes("WEAPONFILE\\clipSize\\7"));
    const Outcome modded = simulate("mp_tiny.d3dbsp", {"--replay", "match", "--mod", "mods/quick"});
    EXPECT_EQ(modded.status, 1);
    EXPECT_NE(modded.errors.find("match: it was played with other weapons"), std::string::npos)
        << modded.errors;
}

TEST_F(Programs, RefuseAReplayWhoseInputLeadsElsewhere) {
    for (const char* seed : {"1", "2"})
        simulate("mp_tiny.d3dbsp", {"--bots", "2", "--simulate", "3", "--seed", seed, "--save-replay", seed});
    const auto split = [&](const char* name) {
        const std::string file{base::asText(base::readFile(folder / name).bytes())};
        const size_t headerEnd = 20 + static_cast<uint8_t>(file[12]) + 256U * static_cast<uint8_t>(file[13]);
        return std::pair{file.substr(0, headerEnd), file.substr(headerEnd)};
    };
    base::writeFile(folder / "spliced", base::asBytes(split("1").first + split("2").second));
    const Outcome outcome = simulate("mp_tiny.d3dbsp", {"--replay", "spliced"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_NE(outcome.errors.find("spliced: by 1.0 s the match went another way"), std::string::npos)
        << outcome.errors;
}

// It was recorded when the pack had one weapon.
TEST_F(Programs, RunTheSampleReplayAgain) {
    const Outcome again =
        simulate("mp_tiny.d3dbsp", {"--replay", OPENIW3_TESTS "/server/samples/version_1.replay"});
    EXPECT_EQ(again.status, 0) << again.errors;
    EXPECT_EQ(report()["ticks"], 500);
}

TEST_F(Programs, PlayOnAnInstallAndOnTheBasePackWhenItIsDamaged) {
    writeMadeUpInstall(folder / "CoD4");
    const Outcome sound = play("mp_first", "wait 1", {"--mod", "arcade"}, {"COD4_PATH=CoD4"});
    EXPECT_EQ(sound.status, 0) << sound.errors;
    EXPECT_NE(sound.errors.find("using Call of Duty 4"), std::string::npos) << sound.errors;

    std::filesystem::resize_file(folder / "CoD4/zone/english/common_mp.ff", 0);
    const Outcome damaged = play("mp_first", "wait 1", {}, {"COD4_PATH=CoD4"});
    EXPECT_EQ(damaged.status, 0) << damaged.errors;
    EXPECT_NE(damaged.errors.find("openiw3-tool doctor"), std::string::npos) << damaged.errors;
}

TEST_F(Programs, PlayARadiantSource) {
    SKIP_WITHOUT_CORPUS();
    const Outcome outcome =
        play(corpusMap("mp_surv_testmap/mp_surv_testmap.map"),
             "wait 1; cg_draw2D 0; cg_drawGun 0; screenshot a.png", {"--bots", "2", "+r_validation", "1"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(report()["validation_errors"], 0) << outcome.errors;
    EXPECT_GT(detailOf("a.png"), 1);
    EXPECT_FALSE(std::filesystem::is_empty(folder / "cache/drafts"));
}

TEST_F(Programs, PlayFiveMinutesWithTwelveBotsOnARealMap) {
    SKIP_WITHOUT_CORPUS();
    ASSERT_EQ(simulate(corpusMap("mp_surv_testmap"),
                       {"--bots", "12", "--simulate", "300", "+scr_war_scorelimit", "0"})
                  .status,
              0);
    const nlohmann::json match = report();
    EXPECT_EQ(match["simulated_s"], 300);
    ASSERT_EQ(match["players"].size(), 12U);
    int suicides = 0;
    for (const auto& bot : match["players"]) {
        EXPECT_GT(bot["distance"], 5000);
        EXPECT_GT(bot["kills"], 0);
        suicides += bot["deaths"].get<int>() - bot["kills"].get<int>();
    }
    // Now and then a bot walks into its own airstrike or Martyrdom grenade.
    EXPECT_LT(suicides * 50, match["events"]["kill"].get<int>());
}

TEST_F(Programs, DrawEachRealMapWithoutAValidationError) {
    SKIP_WITHOUT_CORPUS();
    for (const char* map : {"mp_surv_testmap", "mp_bouncebuilder", "mp_lobby"}) {
        const Outcome outcome =
            play(corpusMap(map),
                 "wait 1; r_norefresh 0; +attack; wait 1; cg_draw2D 0; cg_drawGun 0; screenshot a.png",
                 {"--bots", "4", "+r_validation", "1"});
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_EQ(report()["validation_errors"], 0) << outcome.errors;
        EXPECT_GT(detailOf("a.png"), 1) << map;
    }
}

TEST_F(Programs, MoveAtTheOriginalsSpeedsUncorrectedWith100MsOfDelay) {
    SKIP_WITHOUT_CORPUS();
    std::string script = "net_delay 100; wait 1; +forward\n";
    for (const char* manner : {"", "+sprint", "-sprint; gocrouch", "goprone"})
        script += fmt::format(
            "setviewpos -400 -300 61 0; wait 0.5; {}; wait 1.2; viewpos; wait 0.8; viewpos\n", manner);
    const Outcome outcome = play(corpusMap("mp_surv_testmap"), script);
    ASSERT_EQ(outcome.lines.size(), 8U) << outcome.errors;
    size_t line = 0;
    for (const double speed : {190.0, 285.0, 123.5, 28.5}) {
        EXPECT_NEAR(groundBetween(ViewPos{outcome.lines[line]}, ViewPos{outcome.lines[line + 1]}) / 0.8,
                    speed, 1);
        line += 2;
    }
    EXPECT_EQ(report()["net"]["corrections"], 0);
}

TEST_F(Programs, WalkJumpFallAndRespawnOnARealZone) {
    SKIP_WITHOUT_CORPUS();
    const Outcome outcome = play(corpusMap("mp_bouncebuilder"),
                                 "wait 0.5; viewpos; +forward; wait 0.5; -forward; wait 0.5; viewpos\n"
                                 "+gostand; wait 0.32; viewpos; -gostand; wait 3\n"
                                 "+back; wait 12; -back; wait 9; viewpos\n");
    ASSERT_EQ(outcome.lines.size(), 4U) << outcome.errors;
    const ViewPos start{outcome.lines[0]};
    const ViewPos walked{outcome.lines[1]};
    EXPECT_GT(groundBetween(start, walked), 70);
    EXPECT_NEAR(ViewPos{outcome.lines[2]}.z - walked.z, 41, 1);
    EXPECT_GT(report()["players"][0]["deaths"], 0);
    EXPECT_NEAR(ViewPos{outcome.lines[3]}.z, start.z, 1);
}

}  // namespace
}  // namespace oiw::test

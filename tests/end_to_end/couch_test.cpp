// Controllers and splitscreen, with SDL's virtual pads.
#include <map>
#include <set>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/random.h"
#include "base/text.h"
#include "support/process.h"

namespace oiw::test {
namespace {

class Couch : public testing::Test {
public:
    Words play(const std::string& script, const Words& more = {}, Words command = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        command.insert(command.end(), {program("openiw3"), "--headless", "--size", "160x90", "--script",
                                       "script.txt", "+r_norefresh", "1"});
        command.insert(command.end(), more.begin(), more.end());
        const Outcome outcome = run(folder.path(), command, {"COD4_PATH=none"});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome.lines;
    }

    ScratchFolder folder;
};

std::string taps(int pad, std::string_view buttons) {
    std::string script;
    for (const std::string_view button : base::words(buttons))
        script += fmt::format("pad {} {}\n", pad, button);
    return script;
}

constexpr std::string_view fourPlaces = "viewpos; player 2 viewpos; player 3 viewpos; player 4 viewpos\n";

TEST_F(Couch, FourGoFromTheMainMenuToAMatchAndEachEarnsTheirOwn) {
    std::string script =
        "scr_game_matchstarttime 0; pad 1 plug; pad 2 plug dualsense; pad 3 plug switch; pad 4 plug deck\n";
    script += taps(1, "A") + taps(2, "START") + taps(3, "START") + taps(4, "START");
    script += taps(1, "UP UP RIGHT A A A A A A LEFT LEFT A A A A A");  // no bots
    script += taps(2, "LEFT LEFT UP UP UP UP A DOWN DOWN A");          // the Yard
    script += taps(3, "RIGHT DOWN A RIGHT RIGHT UP RIGHT B");          // player 3 changes sides
    script += taps(4, "RIGHT DOWN A") + "wait 0.1\n";                  // Start Match
    script += taps(1, "A") + taps(2, "A") + taps(3, "A") + taps(4, "A") + R"(wait 0.6
        player 2 setviewpos -844 -198 60 0 10; player 3 setviewpos -784 -198 60 180; wait 0.2
        )" + std::string{fourPlaces} +
              R"(pad 1 leftstick 0 1; pad 4 B; pad 2 +RT; wait 0.1; pad 2 motors; pad 4 motors
        wait 0.3; pad 2 -RT
        wait 0.3; pad 2 +RT; wait 0.4; pad 2 -RT; pad 1 leftstick 0 0; wait 0.3
        )" + std::string{fourPlaces} +
              "career; player 2 career; player 3 career; player 4 career; status\n";
    script += taps(1, "START UP A LEFT A") + "wait 0.1; players";
    const Words lines = play(script);

    ASSERT_EQ(lines.size(), 19U) << "it quit before the last command";
    const auto moved = [&](size_t player) {
        const ViewPos before{lines[player]};
        const ViewPos after{lines[player + 6]};
        return std::hypot(after.x - before.x, after.y - before.y);
    };
    EXPECT_GT(moved(0), 30);
    EXPECT_EQ(moved(1), 0);
    EXPECT_EQ(moved(3), 0);
    EXPECT_NEAR(ViewPos{lines[3]}.z - ViewPos{lines[9]}.z, 20, 0.1) << "player 4 has crouched";
    EXPECT_EQ(ViewPos{lines[1]}.z, ViewPos{lines[7]}.z);
    EXPECT_NE(lines[4], "pad 2 motors 0.00 0.00");
    EXPECT_EQ(lines[5], "pad 4 motors 0.00 0.00");
    for (size_t player = 0; player < 4; ++player) {
        const std::string& career = lines[10 + player];
        EXPECT_EQ(career.find(" 0 XP, 0 kills") == std::string::npos, player == 1) << career;
        const std::vector<std::string_view> row = base::words(lines[15 + player]);
        EXPECT_EQ(row.at(1), player == 2 ? "axis" : "allies");
        EXPECT_EQ(row.at(3), player == 1 ? "1" : "0");
        EXPECT_EQ(row.at(4), player == 2 ? "1" : "0");
    }
    EXPECT_EQ(play("career; player 2 career", {"--splitscreen", "pad,pad"}), (Words{lines[10], lines[11]}));
}

TEST_F(Couch, InvertsOnePlayerAndGivesAnUnpluggedPadBack) {
    const Words lines = play(R"(pad 1 plug; pad 2 plug; wait 0.1; player 2 pad_invert 1
        pad 2 unplug; pad 1 unplug; wait 0.1; pad 2 plug; pad 1 plug; wait 0.1; players
        pad 1 rightstick 0 1; pad 2 rightstick 0 1; wait 0.16; viewpos; player 2 viewpos)",
                             {"--map", "mp_oiw_yard", "--splitscreen", "pad,pad"});
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(lines[1], "player 2: Player 2, Virtual Pad 2");
    EXPECT_NEAR(ViewPos{lines[2]}.pitch, -110 * 0.16, 2);
    EXPECT_NEAR(ViewPos{lines[3]}.pitch, 110 * 0.16, 2);
    EXPECT_EQ(play("pad_invert; player 2 pad_invert", {"--splitscreen", "pad,pad"}),
              (Words{"pad_invert is 0", "pad_invert is 1"}));
}

Words packMenus(const base::Path& folder) {
    Words menus;
    const base::Path zone = base::basePackFolder() / "zone/english/ui_mp.ff";
    for (const std::string& line : run(folder, {program("openiw3-tool"), "list", zone.string()}).lines) {
        if (line.starts_with("menu,")) menus.push_back(line.substr(5));
    }
    return menus;
}

std::string randomWalks(const Words& menus) {
    constexpr std::array directions{"UP", "DOWN", "DOWN", "LEFT", "RIGHT"};
    base::Random random{3};
    std::string script = "pad 1 plug; pad 2 plug; wait 0.1\n";
    for (const std::string& menu : menus) {
        script += fmt::format("closemenu; openmenu {}; menufocus\n", menu);
        for (int step = 0; step < 700; ++step)
            script += fmt::format("pad 1 {}; menufocus\n", directions[random.below(directions.size())]);
    }
    return script;
}

// Steps to the side change settings, and one of those searches the local network.
TEST_F(Couch, AWalkReachesEveryControlOfEveryMenu) {
    const Words alone{"unshare", "--map-root-user", "--net"};
    if (run(folder.path(), {alone[0], alone[1], alone[2], "true"}).status != 0)
        GTEST_SKIP() << "this system lets no network namespace be made";
    const Words menus = packMenus(folder.path());
    ASSERT_GT(menus.size(), 20U);
    for (const Words& where : {Words{}, Words{"--map", "mp_oiw_yard"}}) {
        Words arguments{"--splitscreen", "pad,pad"};
        arguments.insert(arguments.end(), where.begin(), where.end());
        std::map<std::string, std::set<std::string>> offered;
        std::map<std::string, std::set<std::string>> reached;
        for (const std::string& line : play(randomWalks(menus), arguments, alone)) {
            const std::vector<std::string_view> words = base::words(line);
            if (words.size() < 6 || words[0] != "menu" || words[1] == "none") continue;
            reached[std::string{words[1]}].emplace(words[3]);
            for (const std::string_view item : std::span{words}.subspan(5))
                offered[std::string{words[1]}].emplace(item);
        }
        EXPECT_GT(offered.size(), menus.size() - 5);
        for (const auto& [menu, controls] : offered) EXPECT_EQ(reached[menu], controls) << menu;
    }
}

}  // namespace
}  // namespace oiw::test

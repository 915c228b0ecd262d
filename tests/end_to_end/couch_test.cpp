// Controllers and splitscreen, with SDL's virtual pads.
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.h"
#include "formats/menu/menu_source.h"
#include "formats/zone/zone.h"
#include "support/made_up_install.h"
#include "support/process.h"

namespace oiw::test {
namespace {

class Couch : public testing::Test {
public:
    Words play(const std::string& script, const Words& more = {}, Words command = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        command.insert(command.end(), {program("openiw3"), "--headless", "--size", "160x90", "--script",
                                       "script.txt", "+r_norefresh", "1", "+r_preset", "software"});
        command.insert(command.end(), more.begin(), more.end());
        const Outcome outcome = run(folder.path(), command, {"COD4_PATH=" + install});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome.lines;
    }

    ScratchFolder folder;
    std::string install = "none";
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
    script += taps(1, "UP UP RIGHT A A A A A A LEFT LEFT A A A A A");    // no bots
    script += taps(2, "LEFT LEFT UP UP UP UP A DOWN DOWN A");            // the Yard
    script += taps(3, "RIGHT DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN");  // past each player and device
    script += taps(3, "DOWN A RIGHT RIGHT UP RIGHT B");                  // player 3 changes sides
    script += taps(4, "RIGHT DOWN A") + "wait 0.1\n";                    // Start Match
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

TEST_F(Couch, TurnsTheViewWithThePad) {
    const Words lines = play(R"(pad 1 DOWN; pad_gyro always; setviewpos -844 -198 60 0 0; wait 0.3
        pad 1 gyro 20 10; wait 0.48; pad 1 gyro 0 0; viewpos)",
                             {"--map", "mp_oiw_yard"});
    ASSERT_EQ(lines.size(), 1U);
    // Twice as far as the pad, to the right and upwards.
    EXPECT_NEAR(std::remainder(ViewPos{lines[0]}.yaw, 360), -19.2, 1);
    EXPECT_NEAR(ViewPos{lines[0]}.pitch, -9.6, 0.5);
}

TEST_F(Couch, LetsAGuestJoinWithThePadThatPlayerOneWasGiven) {
    EXPECT_EQ(play("presskey DOWNARROW; pad 1 DOWN; openmenu oiw_splitscreen; pad 1 START; players"),
              (Words{"player 1: Player, Keyboard and mouse", "player 2: Player 2, Virtual Pad 1"}));
}

TEST_F(Couch, LetsAGuestNameAProfileAndDrawItsEmblem) {
    std::string script = taps(1, "A") + taps(2, "START UP LEFT A RIGHT A");  // player 2's profiles
    script += taps(2, "RIGHT DOWN A A A RIGHT A START DOWN A");              // a new one, typed as "qw"
    script += taps(2, "B A B B LEFT LEFT A DOWN DOWN A DOWN DOWN A");  // there again, and on to the emblem
    script += taps(2, "RB RB +A RIGHT RIGHT -A LEFT X");  // three cells of colour 6, less the second
    for (int cell = 1; cell < 16; ++cell) script += taps(2, "RIGHT");
    script += taps(2, "DOWN DOWN RIGHT A");  // Save
    const Words lines =
        play(script + "player 1 profile_export 1.json; player 2 profile_export 2.json; players");
    EXPECT_EQ(lines, (Words{"player 1: Player, Virtual Pad 1", "player 2: qw, Virtual Pad 2"}));
    const auto hasDrawing = [&](const char* file) {
        return base::asText(base::readFile(folder / file).bytes()).find("\"6060000000000000") !=
               std::string::npos;
    };
    EXPECT_FALSE(hasDrawing("1.json"));
    EXPECT_TRUE(hasDrawing("2.json"));
}

Words packMenus(const base::Path& folder) {
    Words menus;
    const base::Path zone = base::basePackFolder() / "zone/english/code_post_gfx_mp.ff";
    for (const std::string& line : run(folder, {program("openiw3-tool"), "list", zone.string()}).lines) {
        if (line.starts_with("menu,")) menus.push_back(line.substr(5));
    }
    return menus;
}

// Join Game asks its favourites, and a hosted match listens.
TEST_F(Couch, AWalkReachesEveryControlOfEveryMenu) {
    const Words alone{"unshare", "--map-root-user", "--net"};
    if (run(folder.path(), {alone[0], alone[1], alone[2], "true"}).status != 0)
        GTEST_SKIP() << "this system lets no network namespace be made";
    Words menus = packMenus(folder.path());
    for (const char* withoutControls : {"oiw_loading", "oiw_connecting", "default_menu"})
        std::erase(menus, withoutControls);
    ASSERT_GT(menus.size(), 40U);
    std::string script;
    Words walked;
    const auto walk = [&](int player, const std::string& menu, std::string_view before = "") {
        script += fmt::format("player {0} closemenu; player {0} openmenu {1}; {2}; padwalk {0}\n", player,
                              menu, before);
        walked.push_back(menu);
    };
    const auto expectAllReached = [&](const Words& more) {
        Words lines = play(std::exchange(script, {}), more, alone);
        std::erase_if(lines, [](const std::string& line) { return !line.starts_with("menu "); });
        ASSERT_EQ(lines.size(), walked.size());
        for (size_t index = 0; index < lines.size(); ++index)
            EXPECT_THAT(lines[index],
                        testing::MatchesRegex("menu " + walked[index] + ": reached .* controls"));
        walked.clear();
    };

    script = "pad 1 DOWN\n";
    for (const std::string& menu : menus) walk(1, menu);
    walk(1, "oiw_private_match", "click Mode");  // without teams
    walk(1, "oiw_join_game",
         "click By Address; click Address; menutext 127.0.0.1; presskey ENTER; click Add Favorite; wait 0.1");
    for (const int pad : {2, 3, 4}) walk(1, "oiw_splitscreen", fmt::format("pad {} START", pad));
    walk(1, "main");
    expectAllReached({});

    script = "pad 1 plug; pad 2 plug; wait 0.1\n";
    walk(1, "oiw_in_game");
    for (const char* menu :
         {"oiw_in_game", "oiw_class", "oiw_team", "oiw_vote", "oiw_players", "oiw_profile_pick"})
        walk(2, menu);
    expectAllReached({"--map", "mp_oiw_yard", "--splitscreen", "pad,pad", "+sv_listen", "address"});
}

TEST_F(Couch, AWalkNamesAControlThatNoDirectionLeadsTo) {
    install = (folder / "game").string();
    writeMadeUpInstall(install);
    const std::string source = R"(menuDef { name main rect 0 0 640 480 onOpen { focusFirst }
        itemDef { type 1 rect 0 0 99 20 visible 1 text "First" action { open createserver } }
        itemDef { type 1 rect 0 30 99 20 visible 1 text "Second" action { open createserver } }
        itemDef { type 1 rect 0 30 99 20 visible 1 text "On the second" action { open createserver } } })";
    const auto menus =
        formats::compileMenus("main.menu", [&](const std::string&) { return std::optional{source}; });
    base::writeFile(folder / "game/zone/english/ui_mp.ff", formats::writeZone({.menus = menus}));
    EXPECT_EQ(play("padwalk 1"), Words{"menu main: reached 2 of 3 controls, but not 2"});
}

}  // namespace
}  // namespace oiw::test

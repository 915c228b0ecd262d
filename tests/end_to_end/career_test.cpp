// Careers, as scripted players live them.
#include <regex>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/process.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

class Careers : public testing::Test {
public:
    Careers() { base::writeFile(folder / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes()); }

    Outcome play(const std::string& script, const Words& more = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes("r_norefresh 1\n" + script));
        Words command{program("openiw3"), "--headless", "--size",    "64x64",
                      "--script",         "script.txt", "+r_preset", "software"};
        command.insert(command.end(), more.begin(), more.end());
        Outcome outcome = run(folder.path(), command, {"COD4_PATH=none"});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome;
    }

    // Player 1 shoots player 2 that many times, each time with a full magazine.
    Outcome duel(int kills, const std::string& before, const std::string& after) const {
        std::string script =
            "scr_game_allowkillcam 0; scr_war_playerrespawndelay 0; scr_game_hardpoints 0\n" + before + "\n";
        for (int kill = 0; kill < kills; ++kill) {
            script += R"(give m16_mp; setviewpos -90 -90 61 0 20; player 2 setviewpos -40 -90 61 180; wait 1.2
                         +attack; wait 0.3; -attack; wait 0.3; +attack; wait 0.3; -attack; wait 4.2)"
                      "\n";
        }
        return play(script + after, {"--map", "mp_tiny.d3dbsp", "--splitscreen", "kbm,pad"});
    }

    static std::string nextMatchAs(const std::string& title) {
        return fmt::format("map mp_tiny.d3dbsp; presskey ESCAPE; click Choose Class; click {}; wait 0.2; "
                           "kill; wait 5; loadout\n",
                           title);
    }

    ScratchFolder folder;
};

// The first run leaves at the scoreboard of its first match, which has lasted 10 minutes.
TEST_F(Careers, TakeANewPlayerToAPromotionARedDotAndAVariant) {
    const Outcome first = duel(25, "unlocks cod4; career; player 2 team axis; wait 5",
                               R"(dropout 2; wait 441; career; disconnect
        click Supply Drops; click Open Drop; wait 3; click Back
        click Create a Class; click fittings; click Red Dot Sight; click Back; click Back
        )" + nextMatchAs("Custom Class 1"));
    ASSERT_EQ(first.lines.size(), 4U) << first.errors;
    EXPECT_EQ(first.lines[0], "Player: level 1, 0 XP, 0 kills, 0 drops to open");
    EXPECT_TRUE(first.lines[1].ends_with(" XP, 25 kills, 1 drop to open")) << first.lines[1];
    EXPECT_EQ(first.lines[2], "m16_reflex_mp: Standard");
    for (const char* news : {"You've been promoted! Lance Corporal; New Feature: Create a Class",
                             "Challenge Completed! M16A4 Marksman I; New Attachment: M16A4 Red Dot Sight",
                             "Supply Drop Earned!"})
        EXPECT_NE(first.errors.find(news), std::string::npos) << news << '\n' << first.errors;

    // A script's drops follow from its seed, and this one holds a variant of a gun that is open from the
    // start.
    std::smatch prize;
    ASSERT_TRUE(std::regex_search(first.errors, prize,
                                  std::regex{"the drop holds (AK-47|MP5|Skorpion|RPD|W1200|M40A3) (.+)"}))
        << first.errors;
    const Words withoutBots{"--map", "mp_tiny.d3dbsp"};
    const Outcome second = play(fmt::format("disconnect; click Create a Class; click class2; click primary; "
                                            "click {}; click variant; click {}; click Back\n",
                                            prize.str(1), prize.str(2)) +
                                    nextMatchAs("Custom Class 2"),
                                withoutBots);
    ASSERT_EQ(second.lines.size(), 2U) << second.errors;
    EXPECT_TRUE(second.lines[0].ends_with("_mp: " + prize.str(2))) << second.lines[0];

    const Outcome third = play(
        "career; statget 501\n" + nextMatchAs("Custom Class 1") + nextMatchAs("Custom Class 2"), withoutBots);
    ASSERT_EQ(third.lines.size(), 6U) << third.errors;
    EXPECT_EQ(third.lines[0], std::regex_replace(first.lines[1], std::regex{"1 drop"}, "0 drops"));
    EXPECT_EQ(third.lines[1], "stat 501 is 2");  // Marksman is at its second stage
    EXPECT_EQ(third.lines[2], "m16_reflex_mp: Standard");
    EXPECT_EQ(third.lines[4], second.lines[0]);
}

TEST_F(Careers, CountForEachSeatsOwnProfileAndLeadToTheReplay) {
    duel(1, "player 2 profile Bea; player 2 team axis; wait 5", "wait 10");
    const Outcome later =
        play(R"(career; player 2 career; click Combat Record; click Matches; click Watch Replay
        wait 0.1; replay_seek 12; wait 0.1; status; disconnect; career; click Watch Replay)",
             {"--splitscreen", "kbm,pad"});
    ASSERT_EQ(later.lines.size(), 6U) << later.errors;
    EXPECT_EQ(later.lines[0], "Player: level 1, 10 XP, 1 kill, 0 drops to open");
    EXPECT_EQ(later.lines[1], "Bea: level 1, 0 XP, 0 kills, 0 drops to open");
    EXPECT_TRUE(later.lines[4].ends_with(" Bea")) << later.lines[4];
    EXPECT_EQ(later.lines[5], later.lines[0]);  // watching earns nothing
}

// Stat 260 says whether Create a Class is open.
TEST_F(Careers, KeepNamesApartAndTravelAsFiles) {
    play(R"(click Identity; click Name; menutext Ana; presskey ENTER; click Back
            click Profiles; click New; click Name; menutext Second; presskey ENTER; click Create; unlocks cod4)");
    EXPECT_EQ(
        play("wait 0.1; name; statget 260; profile player; name; statget 260; profile_export a.json; "
             "profile_import a.json")
            .lines,
        (Words{"name is Second", "stat 260 is 0", "name is Ana", "stat 260 is 1", "imported as Player (2)"}));
    EXPECT_EQ(play("wait 0.1; name", {"+name", "Brief"}).lines, Words{"name is Brief"});
    EXPECT_EQ(play("wait 0.1; name; profile \"Player (2)\"; statget 260").lines,
              (Words{"name is Ana", "stat 260 is 1"}));
}

TEST_F(Careers, OfferTheBackupOfADamagedFile) {
    play("profile Kept; wait 0.1");
    base::writeFile(folder / "profiles.sqlite", base::asBytes(std::string(8192, 'x')));
    EXPECT_EQ(play("wait 0.1; career; click OK; wait 0.1; click Restore; career").lines,
              (Words{"Player: level 1, 0 XP, 0 kills, 0 drops to open",
                     "Kept: level 1, 0 XP, 0 kills, 0 drops to open"}));
}

}  // namespace
}  // namespace oiw::test

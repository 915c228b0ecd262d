// Settings, the console and bug reports, as a player meets them.
#include <algorithm>

#include <gtest/gtest.h>

#include "support/process.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

class PlayersFolder : public testing::Test {
protected:
    PlayersFolder() { base::writeFile(folder / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes()); }

    static Words game(const Words& more) {
        Words command{program("openiw3"), "--map", "mp_tiny.d3dbsp", "--size", "160x90"};
        command.insert(command.end(), more.begin(), more.end());
        return command;
    }
    Outcome play(const std::string& script, const Words& before = {}) const {
        base::writeFile(folder / "script.txt", base::asBytes(script));
        Words command = game({"--headless", "--bots", "1", "--script", "script.txt", "+r_norefresh", "1"});
        command.insert(command.begin(), before.begin(), before.end());
        return run(folder.path(), command);
    }
    std::vector<base::Path> reports() const {
        std::vector<base::Path> found{std::filesystem::directory_iterator{folder / "bugreports"}, {}};
        std::ranges::sort(found);
        return found;
    }
    static std::string textOf(const base::Path& report) {
        return std::string{base::asText(base::readFile(report / "report.txt").bytes())};
    }

    ScratchFolder folder;
};

TEST_F(PlayersFolder, AScriptUsesSettingsOnlyWhereOpeniw3HomeIsSet) {
    const Words withoutHome{"env", "-u", "OPENIW3_HOME", "XDG_CONFIG_HOME=" + (folder / "user").string(),
                            "XDG_CACHE_HOME=" + (folder / "cache").string()};
    const std::string usersOwn = R"({"version": 1, "settings": {"cg_fov": "99"}})";
    base::writeFile(folder / "user/openiw3/settings.json", base::asBytes(usersOwn));
    EXPECT_EQ(play("cg_fov; seta cg_fov 70", withoutHome).lines, Words{"cg_fov is 65"});
    EXPECT_EQ(base::asText(base::readFile(folder / "user/openiw3/settings.json").bytes()), usersOwn);

    play("set cg_fov 70");
    EXPECT_EQ(play("cg_fov").lines, Words{"cg_fov is 70"});
}

TEST_F(PlayersFolder, EachReportHoldsAReplayOfTheMatchSoFar) {
    const Outcome outcome =
        play("wait 1.3; bugreport first; +forward; wait 1.2; bugreport \"A wall; it is gone\"");
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    ASSERT_EQ(reports().size(), 2U);
    const base::Path report = reports()[1];
    const std::string text = textOf(report);
    EXPECT_TRUE(text.starts_with("A wall; it is gone\n")) << text;
    for (const char* part : {"Map: mp_tiny", "Time: 2.5", "Camera: setviewpos ", " Player: ", "bot: "})
        EXPECT_NE(text.find(part), std::string::npos) << part << " in " << text;
    EXPECT_EQ(base::asText(base::readFile(report / "screenshot.png").bytes()).substr(1, 3), "PNG");

    const Outcome rerun = run(folder.path(), {program("openiw3-server"), "--replay",
                                              (report / "match.replay").string(), "--report", "/dev/stdout"});
    EXPECT_EQ(rerun.status, 0) << rerun.errors;
    EXPECT_TRUE(std::ranges::any_of(rerun.lines, [](const std::string& line) {
        return line.find("\"simulated_s\": 2.5") != std::string::npos;
    }));
}

TEST_F(PlayersFolder, RealKeysWorkTheConsoleAndReportABug) {
    Process server{folder.path(),
                   {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "320x240x24"}};
    const Words display{"DISPLAY=:" + server.readLine().value_or(""), "SDL_VIDEODRIVER=x11"};
    Process played{folder.path(), game({"+bind", "O", "toggleconsole; sensitivity"}), display};
    const auto send = [&](Words actions) {
        actions.insert(actions.begin(), "xdotool");
        ASSERT_EQ(run(folder.path(), actions, display).status, 0) << played.errors();
    };
    send({"search", "--sync", "--onlyvisible", "--name", "OpenIW3", "windowfocus", "--sync", "sleep", "0.5"});
    const auto enter = [&](const std::string& text) {
        send({"type", text});
        send({"key", "Return"});
    };
    // Text comes only from the frame after the one in which the console opened, so an answer is awaited
    // first.
    send({"key", "o"});
    EXPECT_EQ(played.readLine(), "sensitivity is 5");
    enter("sensi\t2.5; sensitivity");
    EXPECT_EQ(played.readLine(), "sensitivity is 2.5");
    send({"key", "F10", "Escape", "grave", "Up", "Return"});
    EXPECT_EQ(played.readLine(), "sensitivity is 2.5");
    send({"key", "F10"});
    enter("It floats; quit");
    EXPECT_TRUE(played.readLine().value_or("").starts_with("The report is in "));
    send({"key", "o"});
    played.readLine();
    enter("quit");
    EXPECT_EQ(played.wait(), 0);

    ASSERT_EQ(reports().size(), 1U);
    EXPECT_TRUE(textOf(reports()[0]).starts_with("It floats; quit\n"));
    EXPECT_EQ(play("sensitivity").lines, Words{"sensitivity is 2.5"});
}

}  // namespace
}  // namespace oiw::test

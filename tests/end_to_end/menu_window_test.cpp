// From the main menu through matches and back, with a virtual X server's mouse and keyboard.
#include <fstream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/text.h"
#include "support/process.h"

namespace oiw::test {
namespace {

// The window fills the screen, at a quarter of the size on which menus are laid out.
class MenuWindow {
public:
    MenuWindow()
        : server_{folder_.path(),
                  {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "160x120x24"}},
          environment_{"DISPLAY=:" + server_.readLine().value_or(""), "SDL_VIDEODRIVER=x11",
                       "COD4_PATH=none"},
          game_{folder_.path(),
                {program("openiw3"), "--size", "160x120", "--seed", "1", "+com_maxfps", "20", "+bind", "P",
                 "status", "+g_speed", "1", "+scr_game_matchstarttime", "0"},
                environment_} {}

    Words send(Words actions) const {
        actions.insert(actions.begin(), "xdotool");
        const Outcome outcome = run(folder_.path(), actions, environment_);
        if (outcome.status != 0) base::fail("xdotool: {}; the game: {}", outcome.errors, game_.errors());
        return outcome.lines;
    }

    void await(const std::string& title) const {
        send({"search", "--sync", "--onlyvisible", "--name", title + "$", "windowfocus", "--sync"});
    }

    void click(int x, int y, int times = 1) const {
        send({"mousemove", std::to_string(x / 4), std::to_string(y / 4), "click", "--repeat",
              std::to_string(times), "--delay", "5", "1"});
    }

    // The columns of `status`, for the player and then the only bot.
    std::array<Words, 2> status() {
        send({"key", "p"});
        while (!game_.readLine().value_or("slot").starts_with("slot")) {
        }
        std::array<Words, 2> rows;
        for (Words& row : rows) {
            const std::string line = game_.readLine().value_or("");
            for (const std::string_view word : base::words(line)) row.emplace_back(word);
        }
        return rows;
    }

    // Steps up to the bot by the console, from one side after another, and shoots.
    bool killTheBot() {
        for (int attempt = 0; attempt < 40; ++attempt) {
            const auto [player, bot] = status();
            if (player.at(3) != "0") return true;
            const int side = attempt % 4;
            const std::array<int, 4> away{-48, 0, 48, 0};
            const std::string place = fmt::format(
                "setviewpos {} {} {} {} 15", std::stoi(bot.at(6)) + away[side],
                std::stoi(bot.at(7)) + away[(side + 3) % 4], std::stoi(bot.at(8)) + 64, side * 90);
            send({"key", "grave"});
            send({"sleep", "0.5", "type", "--delay", "1", place});
            send({"key", "Return", "grave", "sleep", "0.3", "mousedown", "1", "sleep", "1", "mouseup", "1"});
        }
        return false;
    }

    int residentMib() const {
        std::ifstream pages{"/proc/" + send({"search", "--name", "OpenIW3", "getwindowpid"}).at(0) +
                            "/statm"};
        int resident = 0;
        pages >> resident >> resident;
        return resident / 256;
    }

    Process& game() { return game_; }

private:
    ScratchFolder folder_;
    Process server_;
    Words environment_;
    Process game_;
};

// OPENIW3_MENU_ROUNDS asks for more matches than two, and then memory is watched.
TEST(MenusInAWindow, LeadThroughAClassAKillAndLeavingToAnotherMap) {
    const char* asked = std::getenv("OPENIW3_MENU_ROUNDS");
    const int rounds = base::parseInt(asked != nullptr ? asked : "").value_or(2);
    MenuWindow window;
    int settledMib = 0;
    window.await("OpenIW3");
    for (int round = 0; round < rounds; ++round) {
        window.click(100, 185);  // Private Match
        if (round == 0) {
            window.click(350, 129, 5);  // the allies' first bot, each time
            window.click(590, 370, 5);  // Remove Bot, of the axis
        }
        window.click(200, 270);                        // Map
        window.click(100, round % 2 == 0 ? 115 : 97);  // Yard or Valley
        window.click(560, 438);                        // Done
        window.click(560, 438);                        // Start Match
        window.await(round % 2 == 0 ? "mp_oiw_yard" : "mp_oiw_valley");
        window.click(100, 120);  // Assault
        ASSERT_TRUE(window.killTheBot()) << window.game().errors();
        window.send({"key", "Escape", "Up", "Up", "Return", "Left", "Return"});  // Leave Match, Leave
        window.await("OpenIW3");
        if (rounds > 2) fmt::print("after match {}: {} MiB\n", round + 1, window.residentMib());
        if (round == 5) settledMib = window.residentMib();
    }
    if (settledMib > 0) {
        EXPECT_LT(window.residentMib(), settledMib * 1.1);
    }
    window.send({"key", "Escape", "Left", "Return"});
    EXPECT_EQ(window.game().wait(), 0);
}

}  // namespace
}  // namespace oiw::test

// Plays through a virtual X server's keyboard and mouse, and sees the game through its console.
#include <cmath>
#include <numbers>
#include <sstream>

#include <gtest/gtest.h>

#include "support/process.h"
#include "support/tiny_bsp.h"

namespace oiw::test {
namespace {

constexpr float degreesPerCount = 5 * 0.022F;  // the default sensitivity

// A line of `status`.
struct Row {
    explicit Row(const std::string& line) {
        std::string ignored;
        std::istringstream{line} >> ignored >> ignored >> ignored >> kills >> deaths >> health >> x >> y >> z;
    }
    int kills = 0;
    int deaths = 0;
    int health = 0;
    float x = 0;
    float y = 0;
    float z = 0;
};

struct Sight {
    ViewPos view;
    Row player;
    Row bot;
};

class Desk {
public:
    Desk()
        : server_{folder_.path(),
                  {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "640x480x24"}},
          display_{"DISPLAY=:" + server_.readLine().value_or(""), "SDL_VIDEODRIVER=x11"} {
        base::writeFile(folder_ / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes());
        game.emplace(folder_.path(),
                     Words{program("openiw3"),
                           "--map",
                           "mp_tiny.d3dbsp",
                           "--bots",
                           "1",
                           "--skill",
                           "0",
                           "--seed",
                           "1",
                           "--size",
                           "320x180",
                           "+r_validation",
                           "1",
                           "+bind",
                           "P",
                           "viewpos; status",
                           "+setviewpos",
                           "-60",
                           "-60",
                           "61",
                           "0"},
                     display_);
        send({"search", "--sync", "--onlyvisible", "--name", "OpenIW3", "windowfocus", "--sync", "mousemove",
              "320", "240", "sleep", "0.5"});
    }

    void send(Words actions) const {
        actions.insert(actions.begin(), "xdotool");
        const Outcome outcome = run(folder_.path(), actions, display_);
        if (outcome.status != 0) base::fail("xdotool: {}; the game: {}", outcome.errors, game->errors());
    }

    Sight look() {
        send({"key", "p"});
        const ViewPos view{game->readLine().value_or("")};
        game->readLine();  // the heading
        const Row player{game->readLine().value_or("")};
        return {view, player, Row{game->readLine().value_or("")}};
    }

    void turn(float left, float down) const {
        send({"mousemove_relative", "--", std::to_string(std::lround(-left / degreesPerCount)),
              std::to_string(std::lround(down / degreesPerCount))});
    }

private:
    ScratchFolder folder_;
    Process server_;
    Words display_;

public:
    std::optional<Process> game;
};

float degreesOf(float y, float x) {
    return std::atan2(y, x) * 180 / std::numbers::pi_v<float>;
}

TEST(Window, APlayerWalksTurnsKillsABotAndQuits) {
    Desk desk;
    const ViewPos start = desk.look().view;
    desk.send({"keydown", "w"});
    while (std::abs(desk.look().view.x - start.x) < 20) {
    }
    desk.send({"keyup", "w"});

    desk.turn(-5.5F, 0);  // SDL discards the first motion after it takes the mouse
    Sight sight = desk.look();
    for (bool measured = false; !measured;) {  // dying resets the view
        const Sight before = sight;
        desk.turn(-11, 5.5F);
        sight = desk.look();
        measured = before.player.health > 0 && sight.player.deaths == before.player.deaths;
        if (!measured) continue;
        EXPECT_NEAR(std::remainder(sight.view.yaw - before.view.yaw, 360.0F), -11, 0.2);
        EXPECT_NEAR(sight.view.pitch - before.view.pitch, 5.5, 0.2);
    }

    for (int attempt = 0; attempt < 2000 && sight.player.kills == 0; ++attempt, sight = desk.look()) {
        const float x = sight.bot.x - sight.view.x;
        const float y = sight.bot.y - sight.view.y;
        const float left = std::remainder(degreesOf(y, x) - sight.view.yaw, 360.0F);
        desk.turn(std::clamp(left, -15.0F, 15.0F),
                  std::clamp(degreesOf(sight.view.z - sight.bot.z - 42, std::hypot(x, y)) - sight.view.pitch,
                             -8.0F, 8.0F));
        if (sight.bot.health > 0 && std::abs(left) < 8) desk.send({"click", "--delay", "20", "1"});
    }
    EXPECT_EQ(sight.player.kills, 1);

    desk.send({"key", "Escape", "Up", "Return", "Left", "Return"});
    EXPECT_EQ(desk.game->wait(), 0);
    EXPECT_EQ(desk.game->errors().find("error"), std::string::npos) << desk.game->errors();
}

}  // namespace
}  // namespace oiw::test

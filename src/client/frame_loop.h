// Each frame: commands and devices, the ticks that are due, then a picture.
#pragma once

#include "base/stopwatch.h"
#include "client/display.h"
#include "client/loopback.h"
#include "client/script.h"
#include "client/window.h"
#include "input/bindings.h"
#include "server/report.h"

namespace oiw::client {

// While a script file runs, each frame is this long, however long it takes.
inline constexpr double scriptFrameSeconds = 2 * sim::tickMs / 1000.0;

class FrameLoop {
public:
    struct Parts {
        GameOptions& options;
        base::Console& console;
        Script& script;
        Loopback& match;
        Display& display;
        Window* window;  // null when headless
    };

    // Adds the player's commands, and `bind`, `screenshot`, `gallery`, `togglefullscreen` and `quit`.
    explicit FrameLoop(const Parts& parts);
    FrameLoop(const FrameLoop&) = delete;
    FrameLoop& operator=(const FrameLoop&) = delete;
    ~FrameLoop() = default;

    // Runs until `quit`, the window's closing or an interrupt. With `scripted`, time goes by fixed frames
    // until the script ends; then a player with a window takes over, and a headless game is done.
    server::PictureFigures run(bool scripted, const base::Stopwatch& sinceStart);

private:
    void addCommands();
    void runKeyCommands(const std::vector<base::Command>& commands) const;
    void pause();
    void pressKey(const std::string& key);
    void moveMouse(Vec2 counts);
    void readWindow(bool playerInControl);
    render::FrameStats draw(double seconds);
    void limitRate(double frameSeconds) const;

    Parts parts_;
    input::Bindings bindings_;
    bool paused_ = false;
    bool quit_ = false;
};

}  // namespace oiw::client

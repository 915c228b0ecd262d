// Each frame: commands and devices, the ticks that are due, then a picture.
#pragma once

#include "base/stopwatch.h"
#include "client/couch/couch.h"
#include "client/display.h"
#include "client/script.h"

namespace oiw::client {

// While a script file runs, each frame is this long, however long it takes.
inline constexpr double scriptFrameSeconds = 2 * sim::tickMs / 1000.0;

class FrameLoop {
public:
    // `window` is null when headless. With `scripted`, time goes by fixed frames, unless the match is online,
    // until the script ends; then a player with a window takes over, and a headless game is done.
    FrameLoop(GameOptions& options, Party& party, Script& script, Window* window, bool scripted);
    FrameLoop(const FrameLoop&) = delete;
    FrameLoop& operator=(const FrameLoop&) = delete;
    ~FrameLoop() = default;

    // Adds the activity's commands and the couch's, and `screenshot`, `gallery`, `presskey` and `quit`.
    // The stage must last until the next.
    void enter(Stage& stage, const base::Stopwatch& sinceStart);

    // Returns false for `quit`, the window's closing, an interrupt or a headless script's end. Returns true
    // while the script is held, when the activity has just run out, and in the main menu when the script
    // needs a match.
    bool run(const base::Stopwatch& sinceStart);
    // Whether `run` has returned false, or will.
    bool isOver() const { return quit_; }
    void end() { quit_ = true; }

    // Shows the menus, and keeps the window alive, while something else is awaited.
    void drawWaiting();
    // The same, for what can be given up. False once the player has pressed Esc or Back, or quit.
    bool keepsWaiting();

    // Of all the frames so far.
    server::PictureFigures figures() const;

private:
    void addCommands();
    Couch& couch() const { return *stage_->couch; }
    void hear(const WindowEvent& event);
    void fitWindow();
    render::FrameStats drawMenusAlone(double seconds);
    const Showing& advanceDisplay(double seconds);
    Evidence evidence();
    void readWindow(bool playerInControl);
    render::FrameStats draw(double seconds);
    void limitRate(double frameSeconds) const;
    void runFrame(bool fixed, double real);

    GameOptions& options_;
    Party& party_;
    Script& script_;
    Window* window_;
    bool scripted_;
    const Stage* stage_ = nullptr;
    Overlays overlays_;
    render::Viewport area_;
    render::Frame menuFrame_;
    std::vector<ui::LoadedFont> fonts_;
    bool quit_ = false;
    bool drawsNothing_ = false;
    bool escaped_ = false;  // while the player was not in control
    float unheardSeconds_ = 0;
    int64_t frames_ = 0;
    double firstFrameMs_ = 0;
    base::Durations cpuMs_;
    base::Durations gpuMs_;
};

}  // namespace oiw::client

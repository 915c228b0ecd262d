#include "client/frame_loop.h"

#include <algorithm>

#include "base/error.h"
#include "base/log.h"
#include "base/process.h"
#include "base/text.h"

namespace oiw::client {
namespace {

// After a longer stall the match loses time, rather than racing to catch up.
constexpr double longestFrameSeconds = 0.25;
constexpr int idleFps = 30;
// Without a GPU a frame takes several times as long as it lasts, so a headless script draws only this often.
constexpr int unwatchedFrameInterval = 16;

std::vector<ui::KeyHint> keyHints(const input::Bindings& bindings) {
    std::vector<ui::KeyHint> hints;
    for (const auto& [command, label] : input::bindables()) {
        if (std::string key = bindings.keyFor(command); !key.empty())
            hints.push_back({std::move(key), label});
    }
    return hints;
}

}  // namespace

FrameLoop::FrameLoop(GameOptions& options, input::Bindings& bindings, Script& script, Window* window,
                     bool scripted)
    : options_{options},
      bindings_{bindings},
      script_{script},
      window_{window},
      scripted_{scripted},
      overlays_{bindings, [this] {
                    draw(0);
                    return stage_->display.evidence();
                }} {
    base::catchInterrupts();
}

void FrameLoop::enter(const Stage& stage, const base::Stopwatch& sinceStart) {
    const bool first = std::exchange(stage_, &stage) == nullptr;
    stage.activity.addCommands(stage.console);
    overlays_.addCommands(stage.console);
    addCommands();
    if (window_ != nullptr && !first) stage.display.resize(window_->area());
    draw(0);
    if (first) firstFrameMs_ = sinceStart.milliseconds();
}

void FrameLoop::addCommands() {
    base::Console& console = stage_->console;
    console.addCommand("screenshot", "FILE.png", "Saves the picture", [this](base::Arguments arguments) {
        draw(0);  // it shows the settings that were changed since the last frame
        stage_->display.screenshot(arguments[0]);
    });
    console.addCommand("gallery", "FOLDER [KIND] [WORD...]",
                       "Draws contact sheets of guns, characters, models or animations",
                       [this](base::Arguments arguments) { stage_->display.drawGallery(arguments); });
    console.addCommand("quit", "", "Leaves the game", [this](base::Arguments) {
        quit_ = true;
        script_.clear();
    });
}

// A mistake in a binding does not end the match.
void FrameLoop::runKeyCommands(const std::vector<base::Command>& commands) const {
    for (const base::Command& command : commands) {
        try {
            stage_->console.run(command.words);
        } catch (const base::Error& error) {
            base::logWarning("{}", error.what());
        }
    }
}

void FrameLoop::pause() {
    paused_ = true;
    runKeyCommands(bindings_.releaseAll());
    runKeyCommands(overrides_.releaseAll());
}

void FrameLoop::pressKey(const std::string& key) {
    const bool escape = base::equalsIgnoringCase(key, "ESCAPE");
    if (paused_) {
        paused_ = !escape && key != "MOUSE1";
        quit_ = quit_ || key == "Q";
        if (stage_->activity.chooseClass(base::parseInt(key).value_or(0))) paused_ = false;
    } else if (escape) {
        pause();
    } else if (const std::string_view command = stage_->activity.commandOf(key); !command.empty()) {
        overrides_.bind(key, command);
        runKeyCommands(overrides_.press(key));
    } else {
        runKeyCommands(bindings_.press(key));
    }
}

void FrameLoop::releaseKey(const std::string& key) {
    runKeyCommands(bindings_.release(key));
    runKeyCommands(overrides_.release(key));
}

void FrameLoop::readWindow(bool playerInControl) {
    using Kind = WindowEvent::Kind;
    Window& window = *window_;
    window.setMode({options_.fullscreen, options_.picture.exclusiveFullscreen, options_.picture.borderless});
    window.captureMouse(playerInControl && !paused_ && !overlays_.isOpen());
    window.setTyping(overlays_.isOpen());
    for (const WindowEvent& event : window.poll()) {
        if (event.kind == Kind::Closed) quit_ = true;
        if (!playerInControl || overlays_.take(event)) continue;
        if (event.kind == Kind::KeyDown) pressKey(event.key);
        if (event.kind == Kind::KeyUp) releaseKey(event.key);
        if (event.kind == Kind::MouseMoved && !paused_) {
            const Vec2 counts = event.motion * options_.sensitivity;
            stage_->activity.turn(counts.y * options_.pitchPerCount, -counts.x * options_.yawPerCount);
        }
        if (event.kind == Kind::FocusLost) pause();
    }
    stage_->display.resize(window.area());
}

render::FrameStats FrameLoop::draw(double seconds) {
    const ui::HudOptions hud{.scoreboard = stage_->activity.controls().holds(input::Action::Scores),
                             .bound = {.use = bindings_.keyFor("+activate"),
                                       .jump = bindings_.keyFor("+gostand"),
                                       .breath = bindings_.keyFor("+breath_sprint"),
                                       .frag = bindings_.keyFor("+frag"),
                                       .special = bindings_.keyFor("+smoke"),
                                       .equipment = bindings_.keyFor("+actionslot 3"),
                                       .streak = bindings_.keyFor("+actionslot 4")},
                             .cursor = stage_->activity.controls().cursor(),
                             .paused = paused_,
                             .keys = paused_ ? keyHints(bindings_) : std::vector<ui::KeyHint>{}};
    const Showing& shown = stage_->activity.show();
    stage_->display.advance(shown, static_cast<float>(seconds));
    return stage_->display.draw(shown, {&hud, 1}, overlays_);
}

void FrameLoop::limitRate(double frameSeconds) const {
    const int fps = paused_ || overlays_.asks() || !stage_->display.visible() ? idleFps : options_.maxFps;
    if (fps > 0 && frameSeconds < 1.0 / fps) base::sleepSeconds(1.0 / fps - frameSeconds);
}

void FrameLoop::runFrame(bool fixed, double real) {
    const base::Stopwatch stopwatch;
    if (window_ != nullptr) readWindow(!fixed);
    const double seconds = fixed ? scriptFrameSeconds : paused_ ? 0 : real;
    script_.advance(seconds);
    stage_->activity.advance(overlays_.asks() ? 0 : seconds);
    const bool nobodyWatches = window_ == nullptr && stage_->display.isSoftware();
    if (frames_++ % unwatchedFrameInterval != 0 && fixed && nobodyWatches) {
        stage_->display.advance(stage_->activity.show(), static_cast<float>(seconds));
        return;
    }
    const render::FrameStats stats = draw(seconds);

    const double spent = stopwatch.seconds();
    cpuMs_.add(spent * 1000 - stats.blockedMs);
    stage_->display.measure(spent * 1000 - stats.blockedMs, stats);
    if (stats.gpuMs > 0) gpuMs_.add(stats.gpuMs);
    if (!fixed) limitRate(spent);
}

bool FrameLoop::run(const base::Stopwatch& sinceStart) {
    for (double lastStart = sinceStart.seconds(); !base::wasInterrupted();) {
        script_.run(stage_->console);
        if (script_.isHeld() && !quit_) return true;
        const bool fixed = scripted_ && !script_.finished();
        if (quit_ || (scripted_ && !fixed && window_ == nullptr)) break;

        const double start = sinceStart.seconds();
        const bool hadRunOut = stage_->activity.hasRunOut();
        runFrame(fixed, std::min(start - std::exchange(lastStart, start), longestFrameSeconds));
        if (stage_->activity.hasRunOut() && !hadRunOut) return true;
    }
    return false;
}

server::PictureFigures FrameLoop::figures() const {
    return {.firstFrameMs = firstFrameMs_,
            .cpuMs = cpuMs_.mean(),
            .gpuMs = gpuMs_.mean(),
            .cpuP99Ms = cpuMs_.percentile(99),
            .frames = frames_};
}

}  // namespace oiw::client

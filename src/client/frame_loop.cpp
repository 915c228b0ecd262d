#include "client/frame_loop.h"

#include <algorithm>

#include "base/error.h"
#include "base/log.h"
#include "base/png.h"
#include "base/process.h"
#include "base/text.h"
#include "ui/look.h"

namespace oiw::client {
namespace {

// After a longer stall the match loses time, rather than racing to catch up.
constexpr double longestFrameSeconds = 0.25;
constexpr int idleFps = 30;
constexpr int menuFps = 60;
// Without a GPU a frame takes several times as long as it lasts, so a headless script draws only this often.
constexpr int unwatchedFrameInterval = 16;

}  // namespace

FrameLoop::FrameLoop(GameOptions& options, input::Bindings& bindings, Script& script, Window* window,
                     bool scripted)
    : options_{options},
      bindings_{bindings},
      script_{script},
      window_{window},
      scripted_{scripted},
      overlays_{bindings, [this] { return evidence(); }} {
    base::catchInterrupts();
}

void FrameLoop::enter(const Stage& stage, const base::Stopwatch& sinceStart) {
    const bool first = std::exchange(stage_, &stage) == nullptr;
    if (stage.activity != nullptr) stage.activity->addCommands(stage.console);
    overlays_.addCommands(stage.console);
    addCommands();
    fonts_ = ui::loadFonts(stage.shell.content().library(), stage.shell.renderer());
    area_ = {0, 0, options_.width, options_.height};
    stage.shell.menus().resize(area_);
    if (window_ != nullptr && !first) fitWindow();
    draw(0);
    if (first) firstFrameMs_ = sinceStart.milliseconds();
}

void FrameLoop::addCommands() {
    base::Console& console = stage_->console;
    console.addCommand("screenshot", "FILE.png", "Saves the picture", [this](base::Arguments arguments) {
        draw(0);  // it shows the settings that were changed since the last frame
        const render::Capture picture = stage_->shell.renderer().capture();
        if (picture.rgba.empty())
            base::fail("{}: there is no picture while the window is minimised", arguments[0]);
        base::writePng(arguments[0], picture.width, picture.height, picture.rgba);
    });
    const auto drawGallery = [this](base::Arguments arguments) {
        stage_->shell.reload();
        stage_->display->drawGallery(arguments);
    };
    if (stage_->display != nullptr) {
        console.addCommand("gallery", "FOLDER [KIND] [WORD...]",
                           "Draws contact sheets of guns, characters, models or animations", drawGallery);
    }
    console.addCommand("presskey", "KEY", "Presses and releases a key, as the player would",
                       [this](base::Arguments arguments) {
                           pressKey(arguments[0]);
                           releaseKey(arguments[0]);
                       });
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

Evidence FrameLoop::evidence() {
    draw(0);
    if (stage_->display != nullptr) return stage_->display->evidence();
    return {.picture = stage_->shell.renderer().capture(), .device = stage_->shell.renderer().deviceName()};
}

// A menu of the map's scripts waits for their answers, so only our own stop the match.
bool FrameLoop::isPaused() const {
    return stage_->shell.menus().anyOwnOpen();
}

void FrameLoop::releaseAll() {
    runKeyCommands(bindings_.releaseAll());
    runKeyCommands(overrides_.releaseAll());
}

void FrameLoop::pressKey(const std::string& key) {
    Shell& shell = stage_->shell;
    const std::string name = input::keyName(key);
    if (name == "ESCAPE" || shell.menus().anyOpen() || stage_->activity == nullptr) {
        if (bindings_.commandsOf(name) == "togglefullscreen" && name.size() > 1 &&
            !shell.menus().isTyping() && !shell.menus().awaitsBinding())
            runKeyCommands(bindings_.press(key));
        shell.press(name);
        return;
    }
    std::string_view command = stage_->activity->commandOf(key);
    if (command.empty()) command = shell.lentTo(key);
    if (!command.empty()) overrides_.bind(key, command);
    runKeyCommands((command.empty() ? bindings_ : overrides_).press(key));
}

void FrameLoop::releaseKey(const std::string& key) {
    stage_->shell.menus().release(key);
    runKeyCommands(bindings_.release(key));
    runKeyCommands(overrides_.release(key));
}

void FrameLoop::hear(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    menu::Menus& menus = stage_->shell.menus();
    const bool wasOpen = menus.anyOpen();
    if (event.kind == Kind::MouseMoved) pointer_ = event.position;
    // A menu may have opened under a pointer that has not moved since.
    if (wasOpen &&
        (event.kind == Kind::MouseMoved || (event.kind == Kind::KeyDown && event.key.starts_with("MOUSE"))))
        menus.point(pointer_);
    if (event.kind == Kind::KeyDown || (event.kind == Kind::KeyRepeat && menus.isTyping()))
        pressKey(event.key);
    if (event.kind == Kind::KeyUp) releaseKey(event.key);
    if (event.kind == Kind::Text) menus.type(event.text);
    if (event.kind == Kind::MouseMoved && !wasOpen && stage_->activity != nullptr) {
        const Vec2 counts = event.motion * options_.sensitivity;
        stage_->activity->turn(counts.y * options_.pitchPerCount, -counts.x * options_.yawPerCount);
    }
    if (event.kind == Kind::FocusLost) stage_->shell.lookAway();
    if (!wasOpen && menus.anyOpen()) releaseAll();
}

void FrameLoop::fitWindow() {
    area_ = window_->area();
    stage_->shell.menus().resize(area_);
    stage_->shell.renderer().resize(area_.width, area_.height);
    if (stage_->display != nullptr) stage_->display->resize(area_);
}

void FrameLoop::readWindow(bool playerInControl) {
    const menu::Menus& menus = stage_->shell.menus();
    Window& window = *window_;
    window.setMode({options_.fullscreen, options_.picture.exclusiveFullscreen, options_.picture.borderless});
    window.captureMouse(playerInControl && stage_->activity != nullptr && !menus.anyOpen() &&
                        !overlays_.isOpen());
    window.setTyping(overlays_.isOpen() || menus.isTyping());
    for (const WindowEvent& event : window.poll()) {
        if (event.kind == WindowEvent::Kind::Closed) quit_ = true;
        if (playerInControl && !overlays_.take(event)) hear(event);
    }
    fitWindow();
}

render::FrameStats FrameLoop::drawMenusAlone(double seconds) {
    Shell& shell = stage_->shell;
    shell.sound().advance(static_cast<float>(seconds));
    if (area_.width <= 0 || area_.height <= 0) return {};
    menuFrame_.clear();
    menuFrame_.seconds = static_cast<float>(seconds);
    shell.drawAlone(menuFrame_, area_);
    ui::Canvas topmost{area_, fonts_, menuFrame_.overlay};
    overlays_.draw(topmost);
    return shell.renderer().draw(menuFrame_);
}

void FrameLoop::drawWaiting() {
    if (window_ == nullptr) return;
    releaseAll();  // nobody hears them come up
    readWindow(false);
    drawMenusAlone(0);
}

const Showing& FrameLoop::advanceDisplay(double seconds) {
    const Showing& shown = stage_->activity->show();
    stage_->shell.follow(shown, 0);
    stage_->display->advance(shown, static_cast<float>(seconds));
    return shown;
}

render::FrameStats FrameLoop::draw(double seconds) {
    if (stage_->display == nullptr) return drawMenusAlone(seconds);
    const ui::HudOptions hud{.scoreboard = stage_->activity->controls().holds(input::Action::Scores),
                             .bound = {.use = bindings_.keyFor("+activate"),
                                       .jump = bindings_.keyFor("+gostand"),
                                       .breath = bindings_.keyFor("+breath_sprint"),
                                       .frag = bindings_.keyFor("+frag"),
                                       .special = bindings_.keyFor("+smoke"),
                                       .equipment = bindings_.keyFor("+actionslot 3"),
                                       .streak = bindings_.keyFor("+actionslot 4")},
                             .cursor = stage_->activity->controls().cursor(),
                             .paused = isPaused() || stage_->shell.menus().isWorkable()};
    return stage_->display->draw(advanceDisplay(seconds), {&hud, 1}, stage_->shell, overlays_);
}

void FrameLoop::limitRate(double frameSeconds) const {
    const bool idle = overlays_.asks() || area_.width <= 0 || area_.height <= 0;
    const int fps = idle ? idleFps : isPaused() || stage_->activity == nullptr ? menuFps : options_.maxFps;
    if (fps > 0 && frameSeconds < 1.0 / fps) base::sleepSeconds(1.0 / fps - frameSeconds);
}

void FrameLoop::runFrame(bool fixed, double real) {
    const base::Stopwatch stopwatch;
    if (window_ != nullptr) readWindow(!fixed);
    const double passed = fixed ? scriptFrameSeconds : real;
    const double seconds = isPaused() && stage_->activity != nullptr ? 0 : passed;
    script_.advance(passed);
    stage_->shell.advance(passed);
    if (stage_->activity != nullptr) stage_->activity->advance(overlays_.asks() ? 0 : seconds);
    const bool nobodyWatches = window_ == nullptr && stage_->shell.renderer().isSoftware();
    if (frames_++ % unwatchedFrameInterval != 0 && fixed && nobodyWatches) {
        if (stage_->display != nullptr) {
            advanceDisplay(seconds);
        } else {
            stage_->shell.sound().advance(static_cast<float>(seconds));
        }
        return;
    }
    const render::FrameStats stats = draw(seconds);

    const double spent = stopwatch.seconds();
    cpuMs_.add(spent * 1000 - stats.blockedMs);
    if (stage_->display != nullptr) stage_->display->measure(spent * 1000 - stats.blockedMs, stats);
    if (stats.gpuMs > 0) gpuMs_.add(stats.gpuMs);
    if (!fixed) limitRate(spent);
}

bool FrameLoop::run(const base::Stopwatch& sinceStart) {
    const auto hasRunOut = [this] { return stage_->activity != nullptr && stage_->activity->hasRunOut(); };
    for (double lastStart = sinceStart.seconds(); !base::wasInterrupted();) {
        if (stage_->activity != nullptr) {
            script_.run(stage_->console);
        } else if (!script_.runKnown(stage_->console) && !quit_) {
            return true;
        }
        if (script_.isHeld() && !quit_) return true;
        const bool fixed = scripted_ && !script_.finished();
        if (quit_ || (scripted_ && !fixed && window_ == nullptr)) break;

        const double start = sinceStart.seconds();
        const bool hadRunOut = hasRunOut();
        runFrame(fixed, std::min(start - std::exchange(lastStart, start), longestFrameSeconds));
        if (hasRunOut() && !hadRunOut) return true;
    }
    quit_ = true;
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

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

FrameLoop::FrameLoop(GameOptions& options, Party& party, Script& script, Window* window, bool scripted)
    : options_{options},
      party_{party},
      script_{script},
      window_{window},
      scripted_{scripted},
      overlays_{party.first().settings.keys().bindings(), [this] { return evidence(); }} {
    base::catchInterrupts();
}

void FrameLoop::enter(Stage& stage, const base::Stopwatch& sinceStart) {
    const bool first = std::exchange(stage_, &stage) == nullptr;
    stage.couch = std::make_shared<Couch>(stage, party_);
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
    console.addSetting("r_norefresh", drawsNothing_, "A script draws nothing but its screenshots");
    console.addCommand("screenshot", "FILE.png", "Saves the picture", [this](base::Arguments arguments) {
        draw(0);  // it shows the settings that were changed since the last frame
        const render::Capture picture = stage_->shell.renderer().capture();
        if (picture.rgba.empty())
            base::fail("{}: there is no picture while the window is minimised", arguments[0]);
        base::writePng(arguments[0], picture.width, picture.height, picture.rgba);
    });
    const auto drawGallery = [this](base::Arguments arguments) {
        for (const Station* station : couch().stations()) station->shell().reload();
        stage_->display->drawGallery(arguments);
    };
    if (stage_->display != nullptr) {
        console.addCommand("gallery", "FOLDER [KIND] [WORD...]",
                           "Draws contact sheets of guns, characters, models or animations", drawGallery);
    }
    console.addCommand("presskey", "KEY", "Presses and releases a key, as the player would",
                       [this](base::Arguments arguments) {
                           hear({WindowEvent::Kind::KeyDown, arguments[0]});
                           hear({WindowEvent::Kind::KeyUp, arguments[0]});
                       });
    console.addCommand("quit", "", "Leaves the game", [this](base::Arguments) {
        quit_ = true;
        script_.clear();
    });
}

Evidence FrameLoop::evidence() {
    draw(0);
    if (stage_->display != nullptr) return stage_->display->evidence();
    return {.picture = stage_->shell.renderer().capture(), .device = stage_->shell.renderer().deviceName()};
}

void FrameLoop::hear(const WindowEvent& event) {
    if (!overlays_.take(event)) couch().hear(event);
}

void FrameLoop::fitWindow() {
    area_ = window_->area();
    if (stage_->display == nullptr) stage_->shell.menus().resize(area_);
    stage_->shell.renderer().resize(area_.width, area_.height);
    if (stage_->display != nullptr) stage_->display->resize(area_);
}

void FrameLoop::readWindow(bool playerInControl) {
    const menu::Menus& menus = couch().atKeyboard().shell().menus();
    Window& window = *window_;
    window.setMode({options_.fullscreen, options_.picture.exclusiveFullscreen, options_.picture.borderless});
    window.captureMouse(playerInControl && stage_->activity != nullptr && !menus.anyOpen() &&
                        !overlays_.isOpen());
    // On a Steam Deck this would open Steam's keyboard over ours.
    const Seat& typist = couch().atKeyboard().seat();
    const bool typesOnDeck = typist.usesPad && party_.familyOf(typist) == input::PadFamily::Deck;
    window.setTyping(overlays_.isOpen() || (menus.isTyping() && !typesOnDeck));
    for (const WindowEvent& event : window.poll()) {
        if (event.kind == WindowEvent::Kind::Closed) quit_ = true;
        if (playerInControl) hear(event);
        if (event.kind == WindowEvent::Kind::KeyDown && input::keyName(event.key) == "ESCAPE")
            escaped_ = true;
    }
    if (playerInControl) party_.pads().useRealOnes();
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
    couch().atKeyboard().drawHints(topmost);
    couch().drawNotice(topmost);
    overlays_.draw(topmost);
    return shell.renderer().draw(menuFrame_);
}

void FrameLoop::drawWaiting() {
    if (window_ == nullptr) return;
    couch().releaseAll();  // nobody hears them come up
    readWindow(false);
    drawMenusAlone(0);
}

bool FrameLoop::keepsWaiting() {
    escaped_ = false;
    drawWaiting();
    for (const Party::Event& event : party_.poll()) {
        if (event.kind == PadEvent::Kind::Down && event.button == input::PadButton::B) escaped_ = true;
    }
    quit_ = quit_ || base::wasInterrupted();
    return !escaped_ && !quit_;
}

const Showing& FrameLoop::advanceDisplay(double seconds) {
    const Showing& shown = stage_->activity->show();
    for (Station* station : couch().stations()) station->follow(shown, seconds);
    stage_->display->advance(shown, static_cast<float>(seconds), std::exchange(unheardSeconds_, 0.0F));
    return shown;
}

render::FrameStats FrameLoop::draw(double seconds) {
    if (stage_->display == nullptr) return drawMenusAlone(seconds);
    return stage_->display->draw(advanceDisplay(seconds), couch(), overlays_);
}

void FrameLoop::limitRate(double frameSeconds) const {
    const bool idle = overlays_.asks() || area_.width <= 0 || area_.height <= 0;
    const int needed = idle ? idleFps : couch().isPaused() || stage_->activity == nullptr ? menuFps : 0;
    const int fps = needed > 0 && options_.maxFps > 0 ? std::min(needed, options_.maxFps)
                                                      : std::max(needed, options_.maxFps);
    if (fps > 0 && frameSeconds < 1.0 / fps) base::sleepSeconds(1.0 / fps - frameSeconds);
}

void FrameLoop::runFrame(bool fixed, double real) {
    const base::Stopwatch stopwatch;
    if (window_ != nullptr) readWindow(!fixed);
    couch().readPads();
    // A script cannot set the pace of a match that others play in, and a slow picture would make it lag.
    const bool isPaced = fixed && !couch().canPause();
    if (isPaced) base::sleepSeconds(scriptFrameSeconds / 2);
    const double passed = fixed && !isPaced ? scriptFrameSeconds : real;
    const double seconds = couch().isPaused() && stage_->activity != nullptr ? 0 : passed;
    script_.advance(passed);
    unheardSeconds_ = stage_->display != nullptr ? static_cast<float>(passed) : 0;
    const double played = overlays_.asks() && couch().canPause() ? 0 : seconds;
    couch().advance(passed, played);
    if (stage_->activity != nullptr) stage_->activity->advance(played);
    couch().settle();
    const bool nobodyWatches = window_ == nullptr && stage_->shell.renderer().isSoftware();
    const bool isSpared = (frames_++ % unwatchedFrameInterval != 0 || isPaced) && nobodyWatches;
    if (fixed && (isSpared || drawsNothing_)) {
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

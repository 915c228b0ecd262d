#include "client/frame_loop.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/log.h"
#include "base/process.h"
#include "base/text.h"
#include "client/player_commands.h"
#include "scene/scope_view.h"
#include "sim/posture.h"

namespace oiw::client {
namespace {

// After a longer stall the match loses time, rather than racing to catch up.
constexpr double longestFrameSeconds = 0.25;
constexpr int idleFps = 30;
// Without a GPU a frame takes several times as long as it lasts, so a headless script draws only this often.
constexpr int unwatchedFrameInterval = 16;

// The player whom the keyboard and mouse move.
constexpr size_t keyboardPlayer = 0;

// Zoomed in, the mouse moves the picture as far as it does at the hip.
float zoomScale(const sim::PlayerState& state, const sim::Level& level, float fov) {
    const auto spanOf = [](float degrees) { return sinDegrees(degrees / 2) / cosDegrees(degrees / 2); };
    const assets::Weapon& weapon = level.weapons[state.weapon.weapon];
    const float share =
        scene::zoomShare(weapon, state.weapon.aim, (state.heldButtons & sim::button::aim) != 0);
    return spanOf(std::lerp(fov, std::min(weapon.adsZoomFov, fov), share)) / spanOf(fov);
}

std::vector<ui::KeyHint> keyHints(const input::Bindings& bindings) {
    constexpr auto labels = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"+forward", "Forward"},
        {"+back", "Back"},
        {"+moveleft", "Left"},
        {"+moveright", "Right"},
        {"+breath_sprint", "Sprint"},
        {"+gostand", "Stand, jump"},
        {"togglecrouch", "Crouch"},
        {"toggleprone", "Lie down"},
        {"+attack", "Fire"},
        {"+speed_throw", "Aim"},
        {"+reload", "Reload"},
        {"+activate", "Use"},
        {"+melee", "Knife"},
        {"+frag", "Frag grenade"},
        {"+smoke", "Special grenade"},
        {"+actionslot 3", "Equipment"},
        {"+actionslot 4", "Kill streak"},
        {"weaponslot primary", "Primary"},
        {"weaponslot secondary", "Secondary"},
        {"+leanleft", "Lean left"},
        {"+leanright", "Lean right"},
        {"+inspect", "Inspect"},
        {"togglebodycam", "Bodycam"},
        {"togglethirdperson", "Third person"},
        {"+scores", "Scoreboard"},
        {"togglefullscreen", "Full screen"},
    });
    std::vector<ui::KeyHint> hints;
    for (const auto& [command, label] : labels) {
        if (std::string key = bindings.keyFor(command); !key.empty())
            hints.push_back({std::move(key), label});
    }
    return hints;
}

}  // namespace

FrameLoop::FrameLoop(const Parts& parts) : parts_{parts} {
    addPlayerCommands(parts_.console, parts_.match, keyboardPlayer);
    addCommands();
}

void FrameLoop::addCommands() {
    base::Console& console = parts_.console;
    console.addCommand("bind", "KEY COMMAND...", "Makes a key run commands",
                       [this](base::Arguments arguments) {
                           std::string text = arguments[1];
                           for (const std::string& word : arguments.subspan(2))
                               text += fmt::format(" \"{}\"", word);
                           bindings_.bind(arguments[0], text);
                       });
    console.addCommand("unbind", "KEY", "Makes a key do nothing",
                       [this](base::Arguments arguments) { bindings_.bind(arguments[0], ""); });
    console.addCommand("screenshot", "FILE.png", "Saves the picture", [this](base::Arguments arguments) {
        draw(0);  // it shows the settings that were changed since the last frame
        parts_.display.screenshot(arguments[0]);
    });
    console.addCommand(
        "gallery", "FOLDER [KIND] [WORD...]",
        "Draws contact sheets of guns, characters, models or animations",
        [this](base::Arguments arguments) { parts_.display.drawGallery(arguments, parts_.match.show()); });
    console.addCommand("togglefullscreen", "", "Fills the screen, or returns to a window",
                       [this](base::Arguments) { parts_.options.fullscreen = !parts_.options.fullscreen; });
    console.addCommand("togglebodycam", "", "Turns Bodycam on or off",
                       [this](base::Arguments) { parts_.options.bodycam = !parts_.options.bodycam; });
    console.addCommand("quit", "", "Leaves the game", [this](base::Arguments) {
        quit_ = true;
        parts_.script.clear();
    });
}

// A mistake in a binding does not end the match.
void FrameLoop::runKeyCommands(const std::vector<base::Command>& commands) const {
    for (const base::Command& command : commands) {
        try {
            parts_.console.run(command.words);
        } catch (const base::Error& error) {
            base::logWarning("{}", error.what());
        }
    }
}

void FrameLoop::pause() {
    paused_ = true;
    runKeyCommands(bindings_.releaseAll());
}

void FrameLoop::pressKey(const std::string& key) {
    const bool escape = base::equalsIgnoringCase(key, "ESCAPE");
    if (paused_) {
        paused_ = !escape && key != "MOUSE1";
        quit_ = quit_ || key == "Q";
        const auto& classes = parts_.match.server().world().level->arsenal.classes;
        if (const int number = base::parseInt(key).value_or(0);
            number >= 1 && number <= std::ssize(classes)) {
            parts_.match.connection().wishes(keyboardPlayer).loadout = classes[number - 1].loadout;
            paused_ = false;
        }
    } else if (escape) {
        pause();
    } else {
        runKeyCommands(bindings_.press(key));
    }
}

void FrameLoop::moveMouse(Vec2 counts) {
    const GameOptions& options = parts_.options;
    Connection& connection = parts_.match.connection();
    counts *= options.sensitivity *
              zoomScale(connection.state(keyboardPlayer), *parts_.match.server().world().level, options.fov);
    counts *= 1 - sim::stunStrength(connection.state(keyboardPlayer)) / 2;
    connection.controls(keyboardPlayer)
        .turn(counts.y * options.pitchPerCount, -counts.x * options.yawPerCount);
}

void FrameLoop::readWindow(bool playerInControl) {
    using Kind = WindowEvent::Kind;
    Window& window = *parts_.window;
    window.setFullscreen(parts_.options.fullscreen);
    window.captureMouse(playerInControl && !paused_);
    for (const WindowEvent& event : window.poll()) {
        if (event.kind == Kind::Closed) quit_ = true;
        if (!playerInControl) continue;
        if (event.kind == Kind::KeyDown) pressKey(event.key);
        if (event.kind == Kind::KeyUp) runKeyCommands(bindings_.release(event.key));
        if (event.kind == Kind::MouseMoved && !paused_) moveMouse(event.motion);
        if (event.kind == Kind::FocusLost) pause();
    }
    parts_.display.resize(window.area());
}

render::FrameStats FrameLoop::draw(double seconds) {
    const ui::HudOptions hud{
        .scoreboard = parts_.match.connection().controls(keyboardPlayer).holds(input::Action::Scores),
        .bound = {.use = bindings_.keyFor("+activate"),
                  .jump = bindings_.keyFor("+gostand"),
                  .breath = bindings_.keyFor("+breath_sprint"),
                  .frag = bindings_.keyFor("+frag"),
                  .special = bindings_.keyFor("+smoke"),
                  .equipment = bindings_.keyFor("+actionslot 3"),
                  .streak = bindings_.keyFor("+actionslot 4")},
        .cursor = parts_.match.connection().controls(keyboardPlayer).cursor(),
        .paused = paused_,
        .keys = paused_ ? keyHints(bindings_) : std::vector<ui::KeyHint>{}};
    const sim::Snapshot& shown = parts_.match.show();
    parts_.display.advance(shown, static_cast<float>(seconds));
    return parts_.display.draw(shown, {&hud, 1});
}

void FrameLoop::limitRate(double frameSeconds) const {
    const int fps = paused_ || !parts_.display.visible() ? idleFps : parts_.options.maxFps;
    if (fps > 0 && frameSeconds < 1.0 / fps) base::sleepSeconds(1.0 / fps - frameSeconds);
}

server::PictureFigures FrameLoop::run(bool scripted, const base::Stopwatch& sinceStart) {
    base::catchInterrupts();
    server::PictureFigures figures;
    base::Durations cpuMs;
    base::Durations gpuMs;
    Connection& connection = parts_.match.connection();
    const bool nobodyWatches = parts_.window == nullptr && parts_.display.isSoftware();
    draw(0);
    figures.firstFrameMs = sinceStart.milliseconds();

    for (double lastStart = sinceStart.seconds(); !base::wasInterrupted(); ++figures.frames) {
        parts_.script.run(parts_.console);
        const bool fixed = scripted && !parts_.script.finished();
        if (quit_ || (scripted && !fixed && parts_.window == nullptr)) break;

        const double start = sinceStart.seconds();
        if (parts_.window != nullptr) readWindow(!fixed);
        const double real = std::min(start - std::exchange(lastStart, start), longestFrameSeconds);
        const double seconds = fixed ? scriptFrameSeconds : paused_ ? 0 : real;
        parts_.script.advance(seconds);
        connection.controls(keyboardPlayer).setBodycam(parts_.options.bodycam);
        connection.controls(keyboardPlayer).advance(static_cast<float>(seconds));
        parts_.match.advance(seconds);
        if (fixed && nobodyWatches && figures.frames % unwatchedFrameInterval != 0) {
            parts_.display.advance(parts_.match.show(), static_cast<float>(seconds));
            continue;
        }
        const render::FrameStats stats = draw(seconds);

        const double spent = sinceStart.seconds() - start;
        cpuMs.add(spent * 1000 - stats.blockedMs);
        if (stats.gpuMs > 0) gpuMs.add(stats.gpuMs);
        if (!fixed) limitRate(spent);
    }

    figures.cpuMs = cpuMs.mean();
    figures.gpuMs = gpuMs.mean();
    figures.cpuP99Ms = cpuMs.percentile(99);
    figures.bytesDown = connection.traffic().bytesDown;
    figures.bytesUp = connection.traffic().bytesUp;
    figures.corrections = connection.corrections();
    return figures;
}

}  // namespace oiw::client

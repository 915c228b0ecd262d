#include "client/couch/station.h"

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "ui/look.h"
#include "ui/pad_glyphs.h"
#include "ui/pad_tester.h"

namespace oiw::client {

Station::Station(base::Console& console, Shell& shell, Activity* activity, size_t player)
    : console_{console}, shell_{shell}, activity_{activity}, player_{player}, padMenus_{shell} {
    if (activity == nullptr) return;
    activity->seat(player, seat().options, console);
    if (const sim::Level* level = activity->playedLevel())
        rumbler_.emplace(shell.content().library(), *level);
}

// A mistake in a binding does not end the match.
void Station::run(const std::vector<base::Command>& commands) const {
    for (const base::Command& command : commands) {
        try {
            console_.run(command.words);
        } catch (const base::Error& error) {
            base::logWarning("{}", error.what());
        }
    }
}

void Station::pressInPlay(const std::string& key, std::string_view bound) {
    std::string_view commands = activity_->commandOf(player_, key);
    if (commands.empty()) commands = bound.empty() ? shell_.lentTo(key) : bound;
    held_.bind(key, commands);
    run(held_.press(key));
    if (shell_.menus().anyOpen()) releaseAll();
}

void Station::press(const std::string& key) {
    const menu::Menus& menus = shell_.menus();
    const std::string name = input::keyName(key);
    const std::string bound = seat().settings.keys().bindings().commandsOf(name);
    if (name != "ESCAPE" && !menus.anyOpen() && activity_ != nullptr) {
        pressInPlay(name, bound);
        return;
    }
    if (bound == "togglefullscreen" && name.size() > 1 && !menus.isTyping() && !menus.awaitsBinding())
        run(base::parseCommands(bound));
    if (padMenus_.awaitsButton() && name != "ESCAPE") return;
    releaseAll();
    shell_.press(name);
}

void Station::release(const std::string& key) {
    shell_.menus().release(key);
    run(held_.release(key));
}

void Station::press(PadId pad, input::PadButton button) {
    seat().usesPad = true;
    padMenus_.showButtonsOf(pad);
    if (shell_.menus().anyOpen() || activity_ == nullptr) {
        padMenus_.press(button);
    } else if (button == input::PadButton::Start) {
        press("ESCAPE");
    } else if (static_cast<size_t>(button) < input::bindablePadButtons) {
        const std::string key{input::keyOf(button)};
        pressInPlay(key, seat().settings.keys().padBindings()[key]);
    }
}

void Station::release(input::PadButton button) {
    padMenus_.release(button);
    run(held_.release(input::keyOf(button)));
}

void Station::releaseAll() {
    padMenus_.releaseAll();
    run(held_.releaseAll());
}

void Station::moveMouse(Vec2 motion) {
    if (activity_ == nullptr || shell_.menus().anyOpen()) return;
    if (motion != Vec2{0}) thumbs_.yieldToMouse();
    const PlayerOptions& options = seat().options;
    const Vec2 counts = motion * options.sensitivity;
    activity_->turn(player_, counts.y * options.pitchPerCount, -counts.x * options.yawPerCount);
}

const input::PadState* Station::padState() const {
    const Pad* pad = shell_.needs().party.pads().find(seat().pad);
    return pad != nullptr ? &pad->state : nullptr;
}

// Those of other players in a match are not for this one to test.
std::vector<const Pad*> Station::testedPads() const {
    const Party& party = shell_.needs().party;
    std::vector<const Pad*> pads;
    for (const Pad& pad : party.pads().all()) {
        if (activity_ == nullptr || party.size() == 1 || pad.id == seat().pad) pads.push_back(&pad);
    }
    return pads;
}

void Station::drawTest(ui::Canvas& canvas) const {
    std::vector<ui::TestedPad> shown;
    for (const Pad* pad : testedPads()) {
        const Seat* holder = shell_.needs().party.seatOf(pad->id);
        const input::PadSettings& settings = (holder != nullptr ? *holder : seat()).options.pad;
        const std::string owner = holder != nullptr ? fmt::format("Player {}: ", holder->number + 1) : "";
        shown.push_back({owner + base::printable(pad->name), pad->family, pad->state,
                         input::deadZonesOf(settings), pad->hasGyro});
    }
    ui::drawPadTester(canvas, shown);
}

void Station::advance(double seconds, double played) {
    shell_.advance(seconds);
    padMenus_.advance(seconds);
    if (std::exchange(wasTesting_, padMenus_.isTesting()) || wasTesting_) {
        for (const Pad* pad : testedPads())
            shell_.needs().party.pads().shake(pad->id, wasTesting_ ? pad->state.triggers : Vec2{0});
    }
    if (activity_ == nullptr) return;
    const input::PadState* pad = shell_.menus().anyOpen() ? nullptr : padState();
    input::Controls& controls = activity_->controls(player_);
    input::Steering steering = thumbs_.advance(pad != nullptr ? *pad : input::PadState{}, seat().options.pad,
                                               controls.aims(), static_cast<float>(played));
    if (steering.move != Vec2{0} || steering.stick != Angles{}) seat().usesPad = true;
    steering.mayAssist = steering.mayAssist && pad != nullptr && seat().usesPad;
    controls.setOnPad(seat().usesPad);
    activity_->steer(player_, steering);
}

void Station::follow(const Showing& showing, double played) {
    shell_.follow(showing, player_);
    if (!rumbler_) return;
    const Vec2 motors =
        rumbler_->advance(*showing.now, showing.now->own[player_].slot, static_cast<float>(played));
    const bool feels = seat().usesPad && !shell_.menus().anyOwnOpen();
    if (!padMenus_.isTesting())
        shell_.needs().party.pads().shake(seat().pad, motors * (feels ? seat().options.pad.rumble : 0));
}

ui::HudOptions Station::hudOptions() const {
    const input::PadFamily family = shell_.needs().party.familyOf(seat());
    const auto keyFor = [&](std::string_view commands) {
        if (!seat().usesPad) return seat().settings.keys().bindings().keyFor(commands);
        const auto button =
            seat().settings.keys().padButtonFor(commands == "+activate" ? "+usereload" : commands);
        return button ? ui::padGlyph(*button, family) : std::string{};
    };
    const input::Controls& controls = activity_->controls(player_);
    return {
        .scoreboard = controls.holds(input::Action::Scores),
        .bound = {.use = keyFor("+activate"),
                  .jump = keyFor("+gostand"),
                  .breath = keyFor("+breath_sprint"),
                  .frag = keyFor("+frag"),
                  .special = keyFor("+smoke"),
                  .equipment = keyFor("+actionslot 3"),
                  .streak = keyFor("+actionslot 4"),
                  .aim = keyFor("+speed_throw").empty() ? keyFor("+toggleads_throw") : keyFor("+speed_throw"),
                  .melee = keyFor("+melee"),
                  .pad = seat().usesPad ? std::optional{family} : std::nullopt},
        .cursor = controls.cursor(),
        .paused = shell_.hidesHud(),
        .choices = seat().options.hud};
}

void Station::drawHints(ui::Canvas& canvas) const {
    if (padMenus_.isTesting()) drawTest(canvas);
    if (seat().usesPad) padMenus_.draw(canvas);
    if (activity_ == nullptr || !shell_.needs().party.awaitsPad(seat())) return;
    const Vec2 at = canvas.centre() - Vec2{0, 70};
    canvas.fill({0, at.y - 30}, {canvas.size().x, 88}, ui::faded(ui::colours::panel, 0.85F));
    canvas.text(at, ui::Label{"PLAYER {}", seat().number + 1},
                {.size = 30, .colour = ui::colours::own, .align = ui::Align::Centre});
    canvas.text(at + Vec2{0, 34},
                seat().lostName.empty() ? "Connect a controller"
                                        : "Connect your controller again, or press a button on another",
                {.colour = ui::colours::plain, .align = ui::Align::Centre});
}

}  // namespace oiw::client

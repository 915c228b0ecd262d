#include "client/couch/couch.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "client/couch/menu_walk.h"
#include "client/display.h"
#include "ui/look.h"
#include "ui/pad_glyphs.h"

namespace oiw::client {

Couch::Couch(const Stage& stage, Party& party)
    : stage_{stage},
      party_{party},
      first_{stage.console, stage.shell, stage.activity, 0},
      stations_{&first_} {
    addCommands();
    party.poll();  // what was pressed at the loading screen must not choose a class
    while (stage.activity != nullptr && stations_.size() < stage.activity->players())
        seatGuest(*party.seats()[stations_.size()]);
}

Couch::~Couch() {
    for (const Seat* seat : party_.seats()) party_.pads().shake(seat->pad, Vec2{0});
}

Seat& Couch::seatCalled(const std::string& number) const {
    Seat* seat = party_.numbered(
        static_cast<size_t>(base::numberArgument("the player", number, 1, net::maxLocalPlayers)) - 1);
    if (seat == nullptr) base::fail("there is no player {}", number);
    return *seat;
}

void Couch::addCommands() {
    base::Console& console = stage_.console;
    console.addCommand("pad", "N BUTTON|+BUTTON|-BUTTON|plug|unplug|leftstick|rightstick|gyro|motors [X] [Y]",
                       "Works a virtual controller", [this](base::Arguments arguments) {
                           party_.pads().command(arguments);
                           readPads();
                       });
    console.addCommand("padwalk", "N",
                       "Prints which of its menu's controls that virtual controller can reach",
                       [this](base::Arguments arguments) { walkWith(arguments[0]); });
    console.addCommand(
        "player", "N COMMAND...", "Runs a command as that local player", [this](base::Arguments arguments) {
            Seat& seat = seatCalled(arguments[0]);
            const Station* station = stationOf(seat);
            (station != nullptr ? station->console() : seat.settings.console()).run(arguments.subspan(1));
        });
    console.addCommand("players", "", "Prints who plays here, and with what", [this](base::Arguments) {
        for (const Seat* seat : party_.seats())
            base::printLine(fmt::format("player {}: {}, {}", seat->number + 1,
                                        base::printable(seat->options.playerName),
                                        party_.describeDevice(*seat)));
    });
    console.addCommand("dropin", "", "Adds a local player, who takes the next free controller",
                       [this](base::Arguments) {
                           if (party_.isFull())
                               base::fail("at most {} can share a screen", net::maxLocalPlayers);
                           join(noPad);
                       });
    console.addCommand("dropout", "N", "Takes a local player out", [this](base::Arguments arguments) {
        Seat& seat = seatCalled(arguments[0]);
        if (seat.number == 0) base::fail("player 1 cannot drop out; disconnect leaves the match");
        leaving_.push_back(&seat);
    });
}

void Couch::walkWith(const std::string& number) {
    const auto work = [&](std::string_view deed) {
        const PadId pad = party_.pads().command(std::array{number, std::string{deed}});
        readPads();
        return pad;
    };
    const Station* station = stationWorkedBy(party_.seatOf(work("plug")));
    if (station == nullptr) base::fail("pad {} is nobody's", number);
    base::printLine(base::printable(
        walkMenu(station->shell().menus(), [&](input::PadButton button) { work(input::keyOf(button)); })));
}

void Couch::seatGuest(Seat& seat) {
    Guest& guest = *guests_.emplace_back(std::make_unique<Guest>());
    guest.shell = stage_.seatGuest(seat, guest.console, stations_.size());
    guest.console.addCommand("dropout", "", "Leaves the match to the others",
                             [this, &seat](base::Arguments) { leaving_.push_back(&seat); });
    stations_.push_back(
        &guest.station.emplace(guest.console, *guest.shell, stage_.activity, stations_.size()));
}

Station* Couch::stationOf(const Seat& seat) const {
    const auto found =
        std::ranges::find(stations_, &seat, [](const Station* station) { return &station->seat(); });
    return found != stations_.end() ? *found : nullptr;
}

// The main menu and a replay have one screen, which everybody works.
Station* Couch::stationWorkedBy(const Seat* seat) const {
    if (!stage_.seatGuest) return stations_[0];
    return seat != nullptr ? stationOf(*seat) : nullptr;
}

Station& Couch::atKeyboard() const {
    Station* own = stationOf(party_.keyboardSeat());
    return own != nullptr ? *own : *stations_[0];
}

void Couch::hear(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    Station& station = atKeyboard();
    menu::Menus& menus = station.shell().menus();
    if (event.kind == Kind::KeyDown || (event.kind == Kind::MouseMoved && event.motion != Vec2{0})) {
        station.seat().usesPad = false;
        station.seat().hasUsedKeys = true;
    }
    if (event.kind == Kind::MouseMoved) pointer_ = event.position;
    // A menu may have opened under a pointer that has not moved since.
    if (menus.anyOpen() &&
        (event.kind == Kind::MouseMoved || (event.kind == Kind::KeyDown && event.key.starts_with("MOUSE"))))
        menus.point(pointer_);
    if (event.kind == Kind::KeyDown || (event.kind == Kind::KeyRepeat && menus.isTyping()))
        station.press(event.key);
    if (event.kind == Kind::KeyUp) station.release(event.key);
    if (event.kind == Kind::Text) menus.type(event.text);
    if (event.kind == Kind::MouseMoved) station.moveMouse(event.motion);
    if (event.kind == Kind::FocusLost) {
        releaseAll();
        station.shell().lookAway();
    }
}

void Couch::announce(std::string text) {
    notice_ = std::move(text);
    noticeAge_ = 0;
}

void Couch::join(PadId pad) {
    if (stage_.activity != nullptr && !stage_.seatGuest) return;
    Seat& seat = party_.add(pad);
    seat.choosesClass = stage_.activity != nullptr;
    announce(fmt::format("Player {} has joined", seat.number + 1));
}

// Start joins, unless player 1 has touched nothing yet, and so may be the one who holds it.
void Couch::pressFreePad(PadId pad, input::PadButton button) {
    Seat& host = party_.first();
    const bool hasHands = host.pad != noPad || host.hasUsedKeys || party_.size() > 1;
    if (party_.replaceLostPad(pad) != nullptr) return;
    if (button == input::PadButton::Start && hasHands) {
        if (!party_.isFull()) join(pad);
        return;
    }
    const bool inMenus = stage_.activity == nullptr;
    if (party_.size() == 1 && (host.pad == noPad || (inMenus && button == input::PadButton::A))) {
        party_.give(host, Device::Kind::AnyPad, pad);
        first_.press(pad, button);
        return;
    }
    // Whoever has just given their pad away in the menus can still take it back.
    if (inMenus) first_.press(pad, button);
    if (!party_.isFull() && (inMenus ? button == input::PadButton::A : stage_.seatGuest != nullptr)) {
        const Pad* held = party_.pads().find(pad);
        announce(fmt::format(
            "Press {} to join",
            ui::padGlyph(input::PadButton::Start, held != nullptr ? held->family : input::PadFamily{})));
    }
}

// Any button but Start gives a free pad to a player who is alone, yet the one who holds it may be a guest.
bool Couch::leavesHostTheKeys(input::PadButton button) const {
    if (button != input::PadButton::Start || party_.size() > 1 || !party_.first().hasUsedKeys) return false;
    const std::optional<menu::Focus> focus = stage_.shell.menus().focus();
    return focus && focus->menu == "oiw_splitscreen";
}

void Couch::readPads() {
    for (const Party::Event& event : party_.poll()) {
        Seat* seat = event.lost != nullptr ? event.lost : party_.seatOf(event.pad);
        if (seat == nullptr) {
            if (event.kind == PadEvent::Kind::Down && !first_.isTestingPads())
                pressFreePad(event.pad, event.button);
            if (event.kind == PadEvent::Kind::Up && stage_.activity == nullptr) first_.release(event.button);
            continue;
        }
        Station* station = stationWorkedBy(seat);
        if (station == nullptr) continue;
        if (event.kind == PadEvent::Kind::Down && leavesHostTheKeys(event.button)) {
            seat->usesPad = false;
            join(event.pad);
        } else if (event.kind == PadEvent::Kind::Down) {
            station->press(event.pad, event.button);
        } else if (event.kind == PadEvent::Kind::Up) {
            station->release(event.button);
        } else if (event.kind == PadEvent::Kind::Removed && seat->usesPad) {
            station->releaseAll();
            if (stations_.size() == 1) station->shell().lookAway();
        }
    }
}

void Couch::releaseAll() {
    for (Station* station : stations_) station->releaseAll();
}

// A menu of the map's scripts waits for their answers, so only our own stop the match.
bool Couch::isPaused() const {
    if (!stage_.shell.menus().anyOwnOpen()) return false;
    return canPause() && (party_.size() == 1 || !stage_.seatGuest);
}

void Couch::advance(double seconds, double played) {
    noticeAge_ += seconds;
    for (Station* station : stations_) station->advance(seconds, played);
}

void Couch::leave(Seat& seat) {
    if (Station* station = stationOf(seat); station != nullptr && station != &first_) {
        const auto player = std::ranges::find(stations_, station) - stations_.begin();
        stations_.erase(stations_.begin() + player);
        guests_.erase(guests_.begin() + player - 1);
        stage_.activity->removePlayer(static_cast<size_t>(player));
        stage_.display->removePlayer(static_cast<size_t>(player));
        for (size_t index = 0; index < stations_.size(); ++index) stations_[index]->setPlayer(index);
    } else if (station == &first_) {
        // The main menu was theirs.
        party_.handMenusTo(party_.first(), {"oiw_splitscreen"});
        stage_.shell.run({"disconnect"});
    }
    announce(fmt::format("Player {} has left", seat.number + 1));
    party_.remove(seat);
}

void Couch::settle() {
    if (isJoining_ && !stage_.activity->isAdding()) {
        isJoining_ = false;
        Seat& seat = *party_.seats()[stations_.size()];
        if (stage_.activity->players() > stations_.size()) {
            stage_.display->addPlayer();
            seatGuest(seat);
        } else {
            party_.remove(seat);
            announce("The match is full");
        }
    }
    if (isJoining_) return;
    for (Seat* seat : std::exchange(leaving_, {})) {
        if (party_.numbered(seat->number) != nullptr) leave(*seat);
    }
    isJoining_ = stage_.seatGuest && party_.size() > stations_.size();
    if (isJoining_) stage_.activity->addPlayer(party_.seats()[stations_.size()]->options.playerName);
}

void Couch::drawNotice(ui::Canvas& canvas) const {
    constexpr float noticeSeconds = 2.5F;
    const float opacity = ui::opacityAt(static_cast<float>(noticeAge_), noticeSeconds, 0.4F);
    if (notice_.empty() || opacity <= 0) return;
    const ui::TextStyle style{.colour = ui::faded(ui::colours::plain, opacity), .align = ui::Align::Centre};
    const Vec2 panel{canvas.width(notice_, style) + 36, 36};
    canvas.fill({canvas.centre().x - panel.x / 2, 0}, panel, ui::faded(ui::colours::panel, 0.9F * opacity));
    canvas.text({canvas.centre().x, panel.y / 2}, notice_, style);
}

}  // namespace oiw::client

#include "client/couch/party.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace oiw::client {

struct Party::Guest {
    Guest(size_t number, Settings& host, const Script& script)
        : options{.playerName = fmt::format("Player {}", number + 1)},
          settings{host, options, script, number},
          seat{number, options, settings} {}

    PlayerOptions options;
    Settings settings;
    Seat seat;
};

std::vector<Device> parseDevices(std::string_view list) {
    std::vector<Device> devices;
    for (const std::string_view part : base::split(list, ',')) {
        const std::string word = base::toLower(base::trim(part));
        if (word == "kbm") {
            devices.push_back({Device::Kind::Keyboard});
        } else if (word == "pad" || word == "any") {
            devices.emplace_back();
        } else if (word.starts_with("pad:") && word.size() > 4) {
            devices.push_back({Device::Kind::NamedPad, std::string{base::trim(part).substr(4)}});
        } else {
            base::fail("a device is kbm, pad or pad:NAME, not '{}'", base::printable(part));
        }
    }
    if (devices.size() > net::maxLocalPlayers)
        base::fail("at most {} can share a screen", net::maxLocalPlayers);
    if (std::ranges::count(devices, Device::Kind::Keyboard, &Device::kind) > 1)
        base::fail("only one player can have the keyboard and mouse");
    return devices;
}

Party::Party(GameOptions& options, Settings& settings, const Script& script,
             const std::vector<Device>& devices)
    : settings_{settings}, script_{script}, host_{0, options, settings}, playing_{&host_} {
    while (size() < devices.size()) add();
    for (size_t player = 0; player < devices.size(); ++player) {
        playing_[player]->device = devices[player];
        playing_[player]->usesPad = devices[player].kind != Device::Kind::Keyboard;
    }
}

Party::~Party() = default;

Seat* Party::numbered(size_t number) const {
    const auto found = std::ranges::find(playing_, number, &Seat::number);
    return found != playing_.end() ? *found : nullptr;
}

std::vector<std::string> Party::names() const {
    std::vector<std::string> names;
    for (const Seat* seat : playing_) names.push_back(seat->options.playerName);
    return names;
}

size_t Party::freeNumber() const {
    size_t number = 1;
    while (numbered(number) != nullptr) ++number;
    return number;
}

void Party::handMenusTo(Seat& seat, std::vector<std::string> toOpen) {
    atMenus_ = &seat;
    menusToOpen_ = std::move(toOpen);
}

Seat& Party::add(PadId pad) {
    OIW_ASSERT(!isFull());
    // Alone, player 1 had every device, and now keeps the one in their hands.
    if (size() == 1 && !(host_.usesPad && host_.pad != noPad)) give(host_, Device::Kind::Keyboard);
    const size_t number = freeNumber();
    auto& guest = guests_[number - 1];
    if (!guest) guest = std::make_unique<Guest>(number, settings_, script_);
    Seat& seat = guest->seat;
    seat.team = host_.team;
    seat.wishes = {};
    playing_.push_back(&seat);
    give(seat, Device::Kind::AnyPad, pad);
    return seat;
}

void Party::remove(Seat& seat) {
    OIW_ASSERT(&seat != &host_);
    pads_.shake(std::exchange(seat.pad, noPad), Vec2{0});
    seat.device = {};
    std::erase(playing_, &seat);
    if (atMenus_ == &seat) atMenus_ = &host_;
    if (size() == 1) host_.device = {};
}

Seat& Party::keyboardSeat() const {
    const auto found = std::ranges::find(playing_, Device::Kind::Keyboard,
                                         [](const Seat* seat) { return seat->device.kind; });
    return found != playing_.end() ? **found : first();
}

Seat* Party::seatOf(PadId pad) const {
    const auto found = std::ranges::find(playing_, pad, &Seat::pad);
    return pad != noPad && found != playing_.end() ? *found : nullptr;
}

void Party::hand(Seat& seat, PadId pad) {
    const Pad* held = pads_.find(pad);
    seat.pad = held != nullptr ? pad : noPad;
    pads_.showPlayer(seat.pad, seat.number);
    seat.lostIdentity.clear();
    seat.lostName.clear();
    seat.usesPad = seat.device.kind != Device::Kind::Keyboard;
}

void Party::give(Seat& seat, Device::Kind kind, PadId pad) {
    const bool wantsKeyboard = kind == Device::Kind::Keyboard;
    Seat* other = wantsKeyboard && keyboardSeat().device.kind == kind ? &keyboardSeat() : seatOf(pad);
    if (other != nullptr && other != &seat) {
        other->device = seat.device;
        hand(*other, seat.pad);
    }
    const Pad* named = kind == Device::Kind::NamedPad ? pads_.find(pad) : nullptr;
    seat.device = {kind, named != nullptr ? named->name : ""};
    hand(seat, pad);
    dealFreePads();
}

bool Party::awaitsPad(const Seat& seat) const {
    return size() > 1 && seat.device.kind != Device::Kind::Keyboard && seat.pad == noPad;
}

Seat* Party::replaceLostPad(PadId pad) {
    const auto found = std::ranges::find_if(playing_, [&](const Seat* seat) { return awaitsPad(*seat); });
    if (found == playing_.end()) return nullptr;
    hand(**found, pad);
    return *found;
}

// Pads of one model may differ only in their port, which need not be the same next time.
void Party::welcomeBack(const Pad& pad) {
    auto found = std::ranges::find(playing_, pad.identity, &Seat::lostIdentity);
    if (found == playing_.end()) found = std::ranges::find(playing_, pad.name, &Seat::lostName);
    if (found != playing_.end()) hand(**found, pad.id);
}

// Those who asked for a pad by its name choose first. A lost pad's place is kept for it.
void Party::dealFreePads() {
    for (const Device::Kind kind : {Device::Kind::NamedPad, Device::Kind::AnyPad}) {
        for (Seat* seat : playing_) {
            if (!awaitsPad(*seat) || seat->device.kind != kind || !seat->lostIdentity.empty()) continue;
            const auto free = std::ranges::find_if(pads_.all(), [&](const Pad& pad) {
                return seatOf(pad.id) == nullptr &&
                       base::toLower(pad.name).find(base::toLower(seat->device.name)) != std::string::npos;
            });
            if (free != pads_.all().end()) hand(*seat, free->id);
        }
    }
}

std::vector<Party::Event> Party::poll() {
    std::vector<Event> events;
    for (const PadEvent& heard : pads_.poll()) {
        Event& event = events.emplace_back(Event{heard});
        if (Seat* seat = seatOf(heard.pad); seat != nullptr && heard.kind == PadEvent::Kind::Removed) {
            seat->pad = noPad;
            seat->lostIdentity = heard.identity;
            seat->lostName = heard.name;
            event.lost = seat;
        }
        const Pad* pad = pads_.find(heard.pad);
        if (pad != nullptr && heard.kind == PadEvent::Kind::Added) welcomeBack(*pad);
    }
    if (!events.empty()) dealFreePads();
    return events;
}

input::PadFamily Party::familyOf(const Seat& seat) const {
    if (seat.options.pad.glyphs > 0) return static_cast<input::PadFamily>(seat.options.pad.glyphs - 1);
    const Pad* pad = pads_.find(seat.pad);
    return pad != nullptr ? pad->family : input::PadFamily::Xbox;
}

std::string Party::describeDevice(const Seat& seat) const {
    if (const Pad* pad = pads_.find(seat.pad); pad != nullptr && seat.usesPad)
        return base::printable(pad->name);
    return awaitsPad(seat) ? "Waiting for a controller" : "Keyboard and mouse";
}

}  // namespace oiw::client

#include "client/couch/seats_screen.h"

#include <algorithm>

#include "base/letters.h"
#include "base/text.h"
#include "client/couch/split_screen.h"

namespace oiw::client {
namespace {

constexpr int splitPreview = 500;
constexpr std::string_view seatPrefix = "ui_seat";
constexpr size_t widestPadName = 24;
constexpr size_t widestSeatName = 16;

std::string shortened(std::string_view text, size_t letters) {
    size_t end = 0;
    for (size_t count = 0; end < text.size(); ++end) {
        if (!base::continuesCharacter(text[end]) && count++ == letters) break;
    }
    return base::printable(text.substr(0, end));
}

}  // namespace

std::pair<Seat*, std::string_view> SeatsScreen::parse(std::string_view name) const {
    const size_t digit = seatPrefix.size();
    if (!name.starts_with(seatPrefix) || name.size() < digit + 2 || name[digit + 1] != '_') return {};
    return {party_.numbered(static_cast<size_t>(name[digit] - '1')), name.substr(digit + 2)};
}

std::optional<std::string> SeatsScreen::variable(const std::string& name) const {
    if (name == "ui_nextseat") return std::to_string(party_.freeNumber() + 1);
    if (name == "ui_menuseat") return std::to_string(shell_.needs().seat.number + 1);
    const auto [seat, part] = parse(name);
    if (seat == nullptr) return std::nullopt;
    if (part == "name") return shortened(seat->options.playerName, widestSeatName);
    if (part == "team") return std::string{sim::nameOf(seat->team)};
    if (part != "device") return std::nullopt;
    if (seat->device.kind == Device::Kind::Keyboard) return "kbm";
    return seat->pad == noPad ? "any" : std::to_string(seat->pad);
}

bool SeatsScreen::setVariable(const std::string& name, const std::string& value) {
    const auto [seat, part] = parse(name);
    if (seat == nullptr) return false;
    if (part == "team") {
        seat->team = value == "axis" ? sim::Team::Axis : sim::Team::Allies;
    } else if (const std::optional<int> pad = base::parseInt(value)) {
        party_.give(*seat, Device::Kind::NamedPad, *pad);
    } else {
        party_.give(*seat, value == "kbm" ? Device::Kind::Keyboard : Device::Kind::AnyPad);
    }
    return true;
}

std::vector<assets::Choice> SeatsScreen::choices(const std::string& name) const {
    const auto [seat, part] = parse(name);
    if (seat == nullptr) return {};
    if (part == "team") return {{"Allies", "allies"}, {"Axis", "axis"}};
    std::vector<assets::Choice> devices{{"Keyboard and Mouse", "kbm"}};
    const std::vector<Pad>& pads = party_.pads().all();
    for (const Pad& pad : pads) {
        const bool hasTwin = std::ranges::count(pads, pad.name, &Pad::name) > 1;
        devices.push_back({hasTwin
                               ? fmt::format("{} {}", shortened(pad.name, widestPadName - 2), devices.size())
                               : shortened(pad.name, widestPadName),
                           std::to_string(pad.id)});
    }
    // A free pad would be dealt at once, so this is a choice of its own only while there is none.
    const bool hasFreePad =
        std::ranges::any_of(pads, [&](const Pad& pad) { return party_.seatOf(pad.id) == nullptr; });
    if (party_.size() == 1) {
        devices.push_back({"Any Device", "any"});
    } else if (seat->pad == noPad && (!hasFreePad || party_.awaitsPad(*seat))) {
        devices.push_back({"Any Controller", "any"});
    }
    return devices;
}

// The menus are made for one player, so another's are made anew.
void SeatsScreen::openFor(Seat& seat, const std::string& page) {
    std::vector<std::string> toOpen;
    if (!page.empty() && shell_.menus().isOpen("oiw_private_match")) toOpen.emplace_back("oiw_private_match");
    if (!page.empty()) toOpen.insert(toOpen.end(), {"oiw_splitscreen", page});
    if (&seat == &shell_.needs().seat && !page.empty()) {
        shell_.menus().open(page);
        return;
    }
    party_.handMenusTo(seat, std::move(toOpen));
    shell_.run({"disconnect"});
}

bool SeatsScreen::runUiScript(const std::string& name, base::Arguments arguments) {
    if (name != "oiwseat" || arguments.size() != 2) return false;
    const std::string& deed = arguments[0];
    Seat* seat = party_.numbered(static_cast<size_t>(base::parseInt(arguments[1]).value_or(0) - 1));
    if (seat == nullptr) {
        shell_.run({"dropin"});
    } else if (deed == "leave") {
        shell_.run({"dropout", arguments[1]});
    } else if (deed == "options") {
        openFor(*seat, seat->usesPad ? "oiw_options_controller" : "oiw_options_gameplay");
    } else {
        openFor(*seat, deed == "profile" ? "oiw_profiles" : "");
    }
    return true;
}

bool SeatsScreen::paint(const menu::Easel& easel) {
    if (easel.item().window.ownerDraw != splitPreview) return false;
    const glm::ivec2 size = easel.size();
    for (size_t player = 0; player < party_.size(); ++player) {
        const render::Viewport share =
            shareOf({0, 0, size.x, size.y}, player, party_.size(), shell_.needs().options.splitLayout == 1);
        const Vec2 corner{share.x, share.y};
        easel.fill(corner + 1.0F, share.size() - 2.0F, {1, 1, 1, 0.14F});
        easel.text(corner + share.size() / 2.0F, std::to_string(party_.seats()[player]->number + 1), 0.32F,
                   {1, 0.8F, 0.34F, 1}, menu::Easel::Align::Centre);
    }
    return true;
}

}  // namespace oiw::client

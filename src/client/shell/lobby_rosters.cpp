#include "client/shell/lobby_rosters.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::client {
namespace {

// As in content/menus/numbers.inc.
constexpr int firstRosterWidget = 501;

std::string_view titleOfSide(sim::Team team) {
    return team == sim::Team::Allies ? "Allies" : "Axis";
}

}  // namespace

LobbyRosters::Roster* LobbyRosters::rosterOf(const assets::MenuItem& item) {
    const int index = item.window.ownerDraw - firstRosterWidget;
    return index >= 0 && index < std::ssize(rosters_) ? &rosters_[static_cast<size_t>(index)] : nullptr;
}

// It steps through the choices of the Splitscreen menu.
LobbyRosters::Entry LobbyRosters::deviceOf(const Seat& seat) const {
    const std::string variable = fmt::format("ui_seat{}_device", seat.number + 1);
    const std::vector<assets::Choice> devices = shell_.choices(variable);
    const auto held =
        std::ranges::find(devices, shell_.variable(variable).value_or(""), &assets::Choice::text);
    const size_t next = held != devices.end() ? static_cast<size_t>(held - devices.begin()) + 1 : 0;
    return {.row = {.title = held != devices.end() ? held->label : "Any Controller",
                    .colour = ink::quiet,
                    .minor = true},
            .deedTitle = "Next",
            .deed = [this, variable, value = devices[next % devices.size()].text] {
                shell_.setVariable(variable, value);
            }};
}

std::vector<LobbyRosters::Entry> LobbyRosters::entriesOf(const Roster& roster) const {
    const Party& party = shell_.needs().party;
    const bool isSplit = party.size() > 1;
    std::vector<Entry> entries;
    bool lacksSomeone = false;
    for (Seat* seat : party.seats()) {
        if (roster.team && seat->team != roster.team) {
            lacksSomeone = true;
            continue;
        }
        Entry& player = entries.emplace_back();
        player.row = {.title = base::printable(seat->options.playerName),
                      .note = isSplit ? fmt::format("P{}", seat->number + 1) : "You"};
        if (roster.team) {
            const sim::Team other = sim::opposing(seat->team);
            player.deedTitle = fmt::format("To {}", titleOfSide(other));
            player.deed = [this, seat, other] { lobby_.move(*seat, other); };
        }
        if (isSplit) entries.push_back(deviceOf(*seat));
    }
    if (isSplit && lacksSomeone && roster.team) {
        entries.push_back(
            {.row = {.title = fmt::format("All Join {}", titleOfSide(*roster.team)), .colour = ink::good},
             .deed = [this, team = *roster.team] { lobby_.moveAll(team); }});
    }
    for (const std::string& bot : lobby_.botsOf(roster.team))
        entries.push_back({{.title = bot}, "Remove", [this, bot] { lobby_.removeBot(bot); }});
    return entries;
}

// Commands and controllers change the lobby too, so the rows are made anew for each use.
void LobbyRosters::refill(Roster& roster, bool focused) const {
    std::vector<career::Row> rows;
    for (Entry& entry : entriesOf(roster)) {
        if (focused && entry.deed && roster.list.cursor() == rows.size()) entry.row.note = entry.deedTitle;
        rows.push_back(std::move(entry.row));
    }
    roster.list.refill(std::move(rows));
}

bool LobbyRosters::runUiScript(const std::string& name, base::Arguments arguments) {
    if (name != "oiwroster" || arguments.size() != 1) return false;
    for (const Roster& roster : rosters_) {
        const std::optional<size_t> cursor = roster.list.cursor();
        if (roster.word != arguments[0] || !cursor) continue;
        const std::vector<Entry> entries = entriesOf(roster);
        if (*cursor < entries.size() && entries[*cursor].deed) entries[*cursor].deed();
    }
    return true;
}

bool LobbyRosters::paint(const menu::Easel& easel) {
    Roster* roster = rosterOf(easel.item());
    if (roster == nullptr) return false;
    refill(*roster, easel.hasFocus());
    roster->list.paint(easel);
    return true;
}

bool LobbyRosters::touch(const assets::MenuItem& item, const menu::Touch& touch) {
    Roster* roster = rosterOf(item);
    if (roster == nullptr) return false;
    refill(*roster, false);
    return roster->list.touch(touch);
}

}  // namespace oiw::client

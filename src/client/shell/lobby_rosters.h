// The Private Match's lists of who plays. Choosing a row takes a bot out, moves a player to the other team,
// or gives them the next device.
#pragma once

#include "client/career/row_list.h"
#include "client/shell/lobby.h"
#include "client/shell/shell.h"

namespace oiw::client {

class LobbyRosters final : public Feature {
public:
    // Both must outlive every call.
    LobbyRosters(Shell& shell, Lobby& lobby) : shell_{shell}, lobby_{lobby} {}

    bool runUiScript(const std::string& name, base::Arguments arguments) override;
    bool paint(const menu::Easel& easel) override;
    bool touch(const assets::MenuItem& item, const menu::Touch& touch) override;

private:
    struct Entry {
        career::Row row;
        std::string deedTitle;  // takes the note's place under the cursor
        std::function<void()> deed;
    };

    struct Roster {
        std::string_view word;
        std::optional<sim::Team> team;
        career::RowList list{career::RowStyle{.pitch = 18, .keepsMark = false}};
    };

    Roster* rosterOf(const assets::MenuItem& item);
    std::vector<Entry> entriesOf(const Roster& roster) const;
    Entry deviceOf(const Seat& seat) const;
    void refill(Roster& roster, bool focused) const;

    Shell& shell_;
    Lobby& lobby_;
    std::array<Roster, 3> rosters_{
        {{"allies", sim::Team::Allies}, {"axis", sim::Team::Axis}, {"any", std::nullopt}}};
};

}  // namespace oiw::client

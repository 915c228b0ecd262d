// The Splitscreen menu: who plays here, with what, and on which team.
#pragma once

#include "client/shell/shell.h"

namespace oiw::client {

class SeatsScreen final : public Feature {
public:
    // It must outlive this.
    explicit SeatsScreen(Shell& shell) : shell_{shell}, party_{shell.needs().party} {}

    std::optional<std::string> variable(const std::string& name) const override;
    bool setVariable(const std::string& name, const std::string& value) override;
    std::vector<assets::Choice> choices(const std::string& name) const override;
    bool runUiScript(const std::string& name, base::Arguments arguments) override;
    bool paint(const menu::Easel& easel) override;

private:
    // Of "ui_seat2_team": player 2's seat, and "team". The seat is null for any other name.
    std::pair<Seat*, std::string_view> parse(std::string_view name) const;
    void openFor(Seat& seat, const std::string& page);

    Shell& shell_;
    Party& party_;
};

}  // namespace oiw::client

// Join Game, for our own screen and for an install's. docs/join-game.md is the manual.
#pragma once

#include <functional>
#include <map>

#include "client/browser/server_table.h"
#include "client/shell/feature.h"

namespace oiw::client {

class Shell;

class Browser final : public Feature {
public:
    // Adds `servers` to the console. `isUnattended` is for a run that is scripted or headless: it searches
    // only on a Refresh, and is done with that before it goes on.
    Browser(Shell& shell, bool isUnattended);

    std::optional<std::string> variable(const std::string& name) const override;
    bool setVariable(const std::string& name, const std::string& value) override;
    std::vector<assets::Choice> choices(const std::string& name) const override;
    std::optional<menu::List> list(int feeder) const override;
    bool select(int feeder, int row) override;
    bool runUiScript(const std::string& name, base::Arguments arguments) override;
    bool paint(const menu::Easel& easel) override;
    bool touch(const assets::MenuItem& item, const menu::Touch& touch) override;
    void advance(double seconds) override;

private:
    void applyFilters();
    // The list has come into view.
    void look();
    void settle();
    void join();
    void connect(const net::Endpoint& server);
    void toggleFavourite();
    net::Endpoint typedAddress() const;
    void addTypedFavourite(const std::string& name);
    void addFavouriteAndTell(const std::function<void()>& add);
    void setMasters(const std::string& masters);
    bool runOwnScript(const std::string& name);
    bool runRetailScript(const std::string& name, base::Arguments arguments);
    void printServers() const;

    Shell& shell_;
    bool isUnattended_;
    Directory directory_;
    ServerTable table_{directory_};
    std::map<std::string, std::string> filters_;  // by the names of CoD4's variables
};

}  // namespace oiw::client

// The menus before a match: an install's own with our screens among them, or else ours alone.
#pragma once

#include "client/shell/lobby.h"
#include "client/shell/shell.h"

namespace oiw::client {

class FrontEnd final : public Shell {
public:
    // `content` has no map, and gains the pictures of custom maps as they are chosen.
    FrontEnd(const ShellNeeds& needs, install::Content& content);

    // Returns to the lobby, after its match did not load.
    void showFailure(const std::string& cause);

    void press(const std::string& key) override;

private:
    std::optional<std::string> ownVariable(const std::string& name) const override;
    void setOwnVariable(const std::string& name, const std::string& value) override;
    std::vector<assets::Choice> ownChoices(const std::string& name) const override;
    menu::List ownList(int feeder) const override;
    void selectOwn(int feeder, int row) override;
    void runOwnUiScript(const std::string& name, base::Arguments arguments) override;
    void settle() override;
    std::string shownMap() const override;
    sim::Mode shownMode() const override;

    bool wantsRetail() const;
    void goHome();
    void loadMaps();

    install::Content& content_;
    Lobby lobby_;
    bool wantedRetail_ = false;
    std::vector<std::string> maps_;  // by their titles
    menu::List mods_;
};

}  // namespace oiw::client

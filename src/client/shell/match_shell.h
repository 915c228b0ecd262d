// The menus of a match: ours, which pause it, and those that the map's scripts open.
#pragma once

#include "client/shell/class_cards.h"
#include "client/shell/shell.h"
#include "client/showing.h"
#include "net/messages.h"
#include "server/hosted_match.h"

namespace oiw::client {

class Quartermaster;

class MatchShell final : public Shell {
public:
    // `wishes` are the seat's, and null in a replay. A seat that `choosesClass` is offered them, and joins
    // its team however that menu closes.
    MatchShell(const ShellNeeds& needs, const server::HostedMatch& match, net::Wishes* wishes);

    void press(const std::string& key) override;
    void lookAway() override;
    void follow(const Showing& showing, size_t player) override;
    menu::Value fact(assets::MenuOperator function, const std::string& field) const override;
    void respond(const std::string& menu, const std::string& response) override;
    void offerLeaving() override { offersLeaving_ = true; }

private:
    std::optional<std::string> ownVariable(const std::string& name) const override;
    menu::List ownList(int /*feeder*/) const override { return {}; }
    void selectOwn(int /*feeder*/, int /*row*/) override {}
    void settle() override;
    std::string shownMap() const override;
    sim::Mode shownMode() const override;

    const sim::PlayerView* player() const;
    void followNotes(const sim::Snapshot& shown, const sim::PlayerView& viewer);
    ClassCards dealCards() const;
    bool obey(const std::string& response);

    const server::HostedMatch& match_;
    net::Wishes* wishes_;
    Quartermaster* quartermaster_;  // null in a replay
    size_t gunsDealt_ = 0;          // the armoury's revision
    ClassCards cards_;
    const Showing* showing_ = nullptr;
    size_t player_ = 0;  // among the local players
    std::optional<sim::Allegiance> joining_;
    // The scripts' menu that was last opened, and when.
    std::pair<sim::NameId, sim::StageMs> scriptMenu_{sim::noName, 0};
    std::map<sim::NameId, sim::Phrase> scriptVariables_;
    bool offersLeaving_ = false;  // once the script that asked is over
    int escapes_ = 0;             // in a row, that a stranger's menu has outlasted
};

}  // namespace oiw::client

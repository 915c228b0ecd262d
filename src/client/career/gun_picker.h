// The way to a gun where other games are installed: its game, its group, and then the gun.
#pragma once

#include "client/career/other_armouries.h"

namespace oiw::client::career {

// CoD4's, in the order of its list, after which come a mod's own.
size_t placeOfGroup(std::string_view group);
std::string titleOfGroup(std::string_view group);

class GunPicker {
public:
    enum class Step : uint8_t { Game, Group, Gun };

    // A game or a group has the reference of the gun that is shown for it.
    struct Entry : profile::Choice {
        std::string key;  // the game's namespace, or the group
        std::string note;
    };

    GunPicker(const profile::Tables& tables, const install::Catalogues& catalogues)
        : tables_{tables}, catalogues_{catalogues} {}

    // These take all the guns that the line offers.
    std::vector<Entry> entries(std::span<const profile::Choice> guns) const;
    // Into a game or a group. A game's only group is passed over, both ways.
    void enter(const std::string& key, std::span<const profile::Choice> guns);
    // Gives the key of what was left, or nothing at the first step.
    std::optional<std::string> leave(std::span<const profile::Choice> guns);

    Step step() const { return step_; }
    // "Black Ops / Assault Rifles", as far as that is chosen.
    std::string path() const;
    // Why the list may be empty.
    std::string excuse() const;

private:
    std::vector<Entry> games(std::span<const profile::Choice> guns) const;
    std::vector<Entry> groups(std::span<const profile::Choice> guns) const;
    std::string titleOf(std::string_view group) const;

    const profile::Tables& tables_;
    const install::Catalogues& catalogues_;
    Step step_ = Step::Game;
    std::string game_;
    std::string group_;
};

}  // namespace oiw::client::career

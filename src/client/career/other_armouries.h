// What the other games offer to the careers. It is read in the background once a screen wants it, and kept
// until the program ends.
#pragma once

#include <map>

#include "install/catalogues.h"
#include "profile/classes.h"

namespace oiw::client::career {

class OtherArmouries {
public:
    void invite() { catalogues_.invite(); }
    // Between frames. True if a game has been read, or has turned out to be damaged.
    bool admit(bool waits);

    const install::Catalogues& catalogues() const { return catalogues_; }
    // For profile::Tables.
    std::shared_ptr<const std::deque<profile::Armoury>> armouries() const { return armouries_; }
    // The pictures and models of each of those.
    std::span<const assets::Bundle> art() const { return art_; }

    // Null where there is none. It lasts as long as this.
    const assets::Weapon* weapon(const profile::FittedGun& gun);

private:
    const assets::Weapon* find(const std::string& name) const;

    install::Catalogues catalogues_;
    std::shared_ptr<std::deque<profile::Armoury>> armouries_ =
        std::make_shared<std::deque<profile::Armoury>>();
    std::vector<assets::Bundle> art_;
    std::map<std::string, assets::Weapon> weapons_;
};

// Of the game that a reference is from: "Black Ops", and where there is little room "BO".
std::string_view titleOfGame(std::string_view reference);
std::string_view initialsOfGame(std::string_view reference);

}  // namespace oiw::client::career

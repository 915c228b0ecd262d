// The soldiers that a player can appear as. They differ in looks alone.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/card.h"
#include "sim/match.h"
#include "sim/rarity.h"

namespace oiw::assets {
class Library;
}

namespace oiw::sim {

struct Character {
    CharacterId number = 0;  // as in a Card; never 0
    std::string reference;
    std::string title;
    Rarity rarity = Rarity::Enlisted;
    Team side = Team::Allies;  // that of the bots who wear it
    std::string body;
    std::string head;                   // empty for a body that has its own
    std::vector<std::string> attached;  // further models, such as a hat
    std::string hands;
    // A retail zone that holds the models, such as "mp_crash" or "blackout". Empty for the base pack's own.
    std::string zone;
    // Of a campaign. The base pack has no models by these names, so it takes an install.
    bool campaign = false;
    // The namespace of another game, such as "t5". Its script then names the models, in place of those above.
    std::string game;
    std::string script;
};

// Those of the table of characters, whether or not their models are at hand.
std::vector<Character> findCharacters(const assets::Library& library);

// Null for 0, and for a number that none has.
const Character* findCharacter(std::span<const Character> characters, CharacterId number);

// The namespace of the game that it comes from. Empty for CoD4's, and for a number that none has.
std::string_view gameOfCharacter(std::span<const Character> characters, CharacterId number);

}  // namespace oiw::sim

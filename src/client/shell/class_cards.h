// The classes that a player can choose from in a match, as the menu shows them.
#pragma once

#include <functional>
#include <map>

#include "menu/stats.h"
#include "sim/level.h"

namespace oiw::client {

struct ClassCards {
    // `localize` gives the text of a key.
    ClassCards(const sim::Level& level, const menu::Stats& stats, const assets::Library& library,
               const std::function<std::string(std::string_view)>& localize);

    // By CoD4's responses without their ",0": "assault_mp" and its kin, and "custom1" to "custom5".
    std::map<std::string, sim::Loadout> loadouts;
    // Such as `ui_class1_title`. A custom class that equals one of the game's has none.
    std::map<std::string, std::string> variables;
};

}  // namespace oiw::client

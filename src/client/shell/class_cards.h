// The classes that a player can choose from in a match, as the menu shows them.
#pragma once

#include <functional>
#include <map>

#include "profile/classes.h"
#include "profile/profile.h"
#include "sim/level.h"

namespace oiw::client {

struct ClassCards {
    // `localize` gives the text of a key, and `outfit` what the match makes of a custom class.
    ClassCards(const sim::Level& level, const profile::Profile& profile,
               const std::function<std::string(std::string_view)>& localize,
               const std::function<sim::Loadout(const profile::CustomClass&)>& outfit = {});

    // By CoD4's responses without their ",0": "assault_mp" and its kin, and "custom1" to "custom5". One
    // that is locked is left out.
    std::map<std::string, sim::Loadout> loadouts;
    // Such as `ui_class1_title`. Until Create a Class is open, a custom class that equals one of the game's
    // has none.
    std::map<std::string, std::string> variables;
};

}  // namespace oiw::client

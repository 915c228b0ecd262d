// Finds which of a menu's controls the four directions lead to, by pressing them.
#pragma once

#include <functional>

#include "input/pad.h"
#include "menu/menus.h"

namespace oiw::client {

// Tries each direction from each control that it comes to, but changes no setting. `tap` must work those
// menus. Returns a line such as "menu main: reached 9 of 11 controls, but not 4 7".
std::string walkMenu(const menu::Menus& menus, const std::function<void(input::PadButton)>& tap);

}  // namespace oiw::client

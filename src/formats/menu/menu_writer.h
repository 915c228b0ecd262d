// A compiled menu as source again, in the language of docs/menus.md.
#pragma once

#include <string>

#include "assets/menu.h"

namespace oiw::formats {

// One menuDef. It has numbers in the place of macros, and leaves out what has its usual value.
std::string writeMenuSource(const assets::Menu& menu);

}  // namespace oiw::formats

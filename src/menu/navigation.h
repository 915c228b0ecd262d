// Working the menus with keys, or with anything else that has four directions and two buttons.
#pragma once

#include "menu/session.h"

namespace oiw::menu {

void takeStep(Session& session, Step step);

// `key` is in capitals.
void pressKey(Session& session, const std::string& key);
// The number by which `execKeyInt` knows a key, or 0.
int keyNumberOf(const std::string& key);

}  // namespace oiw::menu

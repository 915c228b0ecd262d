// Working the menus with a pointer.
#pragma once

#include "menu/session.h"

namespace oiw::menu {

// Gives the focus to what is under the session's pointer, or drags what is held.
void movePointer(Session& session);
// The other button steps a choice backwards.
void pressPointer(Session& session, bool mainButton);
void releasePointer(Session& session);
// False where no list is under the pointer.
bool scrollList(Session& session, int rows);

bool clickLabel(Session& session, std::string_view label);

}  // namespace oiw::menu

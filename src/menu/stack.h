// Opening and closing menus, and moving the focus, with the scripts that each of those runs.
#pragma once

#include "menu/session.h"

namespace oiw::menu {

bool openMenu(Session& session, std::string_view name, std::optional<assets::Family> family);
// As a script of `opener` asks. The sandbox cannot open the game's own menus.
void openFrom(Session& session, const Panel& opener, std::string_view name);
void closePanel(Session& session, Panel& panel);
// Null where it is not open.
Panel* findOpen(const Session& session, std::string_view name);

// Without an index, nothing of that panel has the focus.
void setFocus(Session& session, Place place);
void focusFirst(Session& session, Panel& panel);

}  // namespace oiw::menu

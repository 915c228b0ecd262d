// Runs what menus say: their own scripts, and the console commands within those.
#pragma once

#include "menu/session.h"

namespace oiw::menu {

// `place` is whose script it is.
void runScript(Session& session, Place place, std::string_view script);

void runConsoleText(Session& session, Panel& panel, std::string_view text);

// All scripts run within this. It ends with the commands that they put off.
void runEvent(Session& session, const std::function<void()>& event);

// Counts a command against the event's limits. False where it must not run.
bool mayRun(Session& session, const Panel& panel);

}  // namespace oiw::menu

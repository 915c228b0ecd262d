// The console commands that act on one local player.
#pragma once

#include "base/console.h"
#include "client/match_link.h"
#include "client/watcher.h"

namespace oiw::client {

// Adds `+NAME` and `-NAME` for each action.
void addActions(base::Console& console, input::Controls& controls);

// Adds `viewpos` and `setviewpos`, for a camera without a player.
void addFlightCommands(base::Console& console, Watcher& watcher);

// Adds the actions, the stance commands, `viewpos`, and those that ask the match's
// own server for a favour: `setviewpos`, `give` and `kill`.
void addPlayerCommands(base::Console& console, MatchLink& match, size_t player, Watcher& watcher);

}  // namespace oiw::client

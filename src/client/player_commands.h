// The console commands that act on one local player.
#pragma once

#include "base/console.h"
#include "client/loopback.h"

namespace oiw::client {

// Adds `+NAME` and `-NAME` for each action, the stance commands, `viewpos`, and those that ask the match's
// own server for a favour: `setviewpos`, `give` and `kill`.
void addPlayerCommands(base::Console& console, Loopback& match, size_t player);

}  // namespace oiw::client

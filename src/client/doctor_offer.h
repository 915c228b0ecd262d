// What a player in front of a window is told when their install does not load.
#pragma once

#include "client/game.h"
#include "client/window.h"
#include "server/hosted_match.h"

namespace oiw::client {

// Asks whether to examine the install, and saves the report in the settings folder. Never throws for the
// install's faults or the report's: the match starts either way.
void offerDoctor(const Window& window, const server::InstallFailure& failure, const Launch& launch,
                 base::Jobs& jobs);

}  // namespace oiw::client

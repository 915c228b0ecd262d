// The triggers that players set off with their bodies, eyes and use buttons.
#pragma once

#include "sim/scripts/host.h"

namespace oiw::sim {

// Once a frame. Fires those that players touch, look at or use, and gives each player the hint of the one
// before them.
void fireTriggers(ScriptHost& host);

}  // namespace oiw::sim

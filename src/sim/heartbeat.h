// The heartbeat sensor of a gun that is in hand. Part of `step`.
#pragma once

#include "sim/flow.h"

namespace oiw::sim {

inline constexpr int heartbeatMs = 3000;

// Once in each such time, tells the player where enemies are ahead of them, behind walls too.
void senseHeartbeats(const World& world, Slot slot, Events& events);

}  // namespace oiw::sim

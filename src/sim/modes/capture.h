// Taking a flag or a headquarters by standing in it.
#pragma once

#include "sim/flow.h"

namespace oiw::sim {

// One tick. A side that is alone in a site which is not its own gains on it, an enemy in it holds that up,
// and leaving starts it over. Returns the side that has just finished, whose players there have scored.
std::optional<Team> advanceCapture(World& world, size_t site, int takingMs, Notice done, Events& events);

}  // namespace oiw::sim

// Which side a person gets who leaves the choice to the server.
#pragma once

#include "sim/tick_input.h"
#include "sim/world.h"

namespace oiw::server {

// Gives each such join and choice of `input` the side with fewer people, or else with fewer players. Bots
// make way for people, so counting them first would gather all people on one side.
void spreadPeople(const sim::World& world, sim::TickInput& input);

}  // namespace oiw::server

// The part of a tick's input that is not players' commands: joins, choices and the console's orders. Part of
// `step`.
#pragma once

#include "sim/combat.h"

namespace oiw::sim {

void applyOrders(World& world, const TickInput& input, Events& events);

void teleport(World& world, const Teleport& order);
void give(World& world, const Give& order);

}  // namespace oiw::sim

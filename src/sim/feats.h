// What a player's career wants to know of their play, beyond what the rules need. Part of `step`.
#pragma once

#include "sim/flow.h"

namespace oiw::sim {

// The `fact`s of a blow that is about to land, apart from those of its missile.
uint32_t factsOf(const World& world, const Event& blow);

// After each of a player's commands: tells them of a fall or a sprint that has ended.
void noteMotion(World& world, Slot slot, Events& events);

// Before the victim is taken out of play.
void noteDeath(World& world, const Event& blow, Events& events);

}  // namespace oiw::sim

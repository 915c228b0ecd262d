// The class that a bot picks.
#pragma once

#include "bots/persona.h"
#include "sim/level.h"

namespace oiw::bots {

// It is always one that the rules allow.
sim::Loadout classToTaste(const sim::Level& level, Style style, float skill, base::Random random);

}  // namespace oiw::bots

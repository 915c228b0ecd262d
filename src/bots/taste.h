// The class that a bot picks.
#pragma once

#include "base/random.h"
#include "sim/level.h"

namespace oiw::bots {

// An automatic gun without a scope or launcher, a pistol, and perks.
sim::Loadout classToTaste(const sim::Level& level, base::Random random);

}  // namespace oiw::bots

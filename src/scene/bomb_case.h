// The case that a player holds at the bomb. The rules have one weapon for it, and swap it with the gun at
// once.
#pragma once

#include <optional>

#include "assets/library.h"
#include "scene/hand_cue.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// For planting, or for defusing once the bomb is planted: that of the map's own game, or else CoD4's. Null
// where there is none to be seen.
const assets::Weapon* bombCaseOf(const sim::Bomb& bomb, const sim::Level& level,
                                 const assets::Library& library);

// The gun goes down, the case comes up, and it is put away as the work ends. Nothing for one who is not at
// work.
std::optional<HandCue> workCue(const sim::OwnView& own, const sim::MatchState& match, const sim::Level& level,
                               const assets::Library& library);

}  // namespace oiw::scene

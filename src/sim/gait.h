// Keeping a body's animation in step with what its player does.
#pragma once

#include "sim/player_state.h"

namespace oiw::sim {

struct Turn;

void advanceGait(Turn& turn, bool fired);

// A blow that comes from that place makes an idle upper body flinch.
void flinch(PlayerState& state, Vec3 from);

}  // namespace oiw::sim

// A player's hands: firing, reloading, switching, the knife and grenades, as phases that follow one another.
#pragma once

#include "sim/player_state.h"

namespace oiw::sim {

struct Turn;

// Advances the hands by one tick. What they do to others is left in the turn's result.
void handleWeapon(Turn& turn);

// Whether the hands can leave what they are doing for a grenade, the knife or something on the ground.
bool handsAreFree(const PlayerState& state);

}  // namespace oiw::sim

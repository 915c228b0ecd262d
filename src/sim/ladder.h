// Ladders: any wall whose surface has the flag. Looking up and going forward climbs.
#pragma once

#include "sim/slide.h"

namespace oiw::sim {

struct Turn;

// Takes hold of a ladder, or lets go of it.
void checkLadder(Turn& turn, bool walking);

Motion climbLadder(Turn& turn);

// Turns a jump that has just begun away from the ladder.
void pushOffLadder(Turn& turn);

}  // namespace oiw::sim

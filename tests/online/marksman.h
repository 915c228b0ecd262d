// Shots at the head of a running player, as the shooter's picture has it.
#pragma once

#include "online/arena.h"

namespace oiw::test {

struct Tally {
    int shots = 0;
    int headHits = 0;
    float largestCorrection = 0;  // of the runner, apart from being hit
};

// The arena has started on the range. Both players are on such a link.
Tally shootAtRunner(Arena& arena, net::LinkConditions conditions, int shots);

}  // namespace oiw::test

// The first moments of the intermission, when a bomb has decided the match.
#pragma once

#include "sim/match.h"

namespace oiw::sim {

// Players then keep their own view, to see the target go up, before the scoreboard takes its place.
inline bool isAftermath(const MatchState& match) {
    constexpr int aftermathMs = 3000;
    return match.ended() && match.roundEnd == RoundEnd::Exploded &&
           match.restartInMs > intermissionMs - aftermathMs;
}

}  // namespace oiw::sim

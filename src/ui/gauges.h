// The figures that are always on the screen.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// The time left, or the time played in a match without a limit, as "9:05".
Label clockText(const sim::MatchState& match);

// Bottom left: both teams' scores, the player's own first, the clock, the stance and what is left of a
// sprint.
void drawMatchStatus(Canvas& canvas, const Moment& moment);

}  // namespace oiw::ui

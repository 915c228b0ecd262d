// The figures that are always on the screen.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// The time left, or the time played in a match without a limit, as "9:05".
Label clockText(const sim::MatchState& match);

// Bottom left: both teams' scores, the player's own first, and the clock.
void drawMatchStatus(Canvas& canvas, const Moment& moment);

// Bottom right, with a warning in the middle when the clip runs low.
void drawAmmunition(Canvas& canvas, const Moment& moment);

}  // namespace oiw::ui

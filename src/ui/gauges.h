// The figures that are always on the screen.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// As "9:05": a planted bomb's fuse, the time left, or the time played in a match without a limit.
Label clockText(const sim::MatchState& match);

// Bottom left: the player's side's score over the other's or the best rival's, and the clock.
// Hardcore has only a planted bomb's fuse.
void drawMatchStatus(Canvas& canvas, const Moment& moment);

// Beside those, with what is left of a sprint.
void drawStance(Canvas& canvas, const Moment& moment);

}  // namespace oiw::ui

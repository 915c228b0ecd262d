// What is said in large letters while nobody can play: the countdown, and a round's result.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// 0 while there is no banner. What shares its place on the screen gives way to it.
float bannerOpacity(const sim::MatchState& match);

// The mode's title and aim stay for the first seconds of play.
void drawBanner(Canvas& canvas, const Moment& moment);

// Until the scoreboard, which has the same title, comes up.
void drawMatchResult(Canvas& canvas, const Moment& moment);

}  // namespace oiw::ui

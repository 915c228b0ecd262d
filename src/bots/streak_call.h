// Calling in kill streaks.
#pragma once

#include "bots/perception.h"

namespace oiw::bots {

// Each tick. An airstrike waits for news of enemies who are far enough away.
void callStreak(const Situation& now, const Perception& perception, sim::UserCmd& command);

}  // namespace oiw::bots

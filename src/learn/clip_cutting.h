// Cutting a player's calm walks into clips for motion matching.
#pragma once

#include "bots/clips.h"
#include "learn/play.h"

namespace oiw::learn {

// Leaves out fights, falls, stops, walking backwards, and speeds that only a mod allows.
void cutClips(const Track& track, std::vector<bots::Clip>& clips);

}  // namespace oiw::learn

// All that bots are taught before a match. With none of it they play by the usual traits and the map's shape.
#pragma once

#include "bots/aim_network.h"
#include "bots/clips.h"
#include "bots/lore.h"
#include "bots/profile.h"

namespace oiw::bots {

struct Schooling {
    Profile profile;
    Lore lore;
    std::vector<Clip> clips;
    std::optional<AimNetwork> aimNetwork;  // in place of the hand's strokes, on a target
};

}  // namespace oiw::bots

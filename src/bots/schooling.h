// All that bots are taught before a match. With none of it they play by the usual traits and the map's shape.
#pragma once

#include "bots/lore.h"
#include "bots/profile.h"

namespace oiw::bots {

struct Schooling {
    Profile profile;
    Lore lore;
};

}  // namespace oiw::bots

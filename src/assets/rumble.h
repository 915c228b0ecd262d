// How a pad shakes.
#pragma once

#include <string>
#include <vector>

#include "base/math.h"

namespace oiw::assets {

struct Rumble {
    // The graphs of the two motors: raw files in rumble/.
    std::string lowGraph;
    std::string highGraph;
    float seconds = 0;
    float range = 0;
    bool fadesWithDistance = false;
    bool isBroadcast = false;  // bystanders feel it too
};

// A motor's strength (y) over a rumble's duration (x), both from 0 to 1.
using RumbleGraph = std::vector<Vec2>;

}  // namespace oiw::assets

// What a bot means to do until it next ponders.
#pragma once

#include "sim/user_cmd.h"

namespace oiw::bots {

struct Plan {
    bool followsRoute = false;
    Vec2 heading{0};        // where it does not
    float drift = 0;        // to the left of the route, from -1 to 1
    Vec3 gaze{0};           // a direction, for when there is no target
    bool startled = false;  // it turns as fast as it would in a fight
    bool sights = false;    // raised without a target
    sim::Stance stance = sim::Stance::Stand;
    bool sprints = false;
    bool jumps = false;
    bool calm = false;  // on a route, and nothing is suspected
};

}  // namespace oiw::bots

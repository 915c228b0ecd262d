// Carrying a hull through one tick: sliding along what it meets, and stepping up and down stairs.
#pragma once

#include <optional>

#include "sim/surroundings.h"

namespace oiw::sim {

struct Motion {
    Vec3 origin{0};
    Vec3 velocity{0};
};

struct SlideRules {
    Stance stance = Stance::Stand;
    std::optional<Vec3> ground;  // the normal of what the hull rests on, however steep
    float gravity = 0;
    float stepUp = 0;              // how high an obstacle may be climbed
    float stepDown = 0;            // how far a floor that drops away is followed
    std::optional<float> jumpTop;  // the height that a jump, with any steps, may reach
};

Motion slideAndStep(Motion motion, const SlideRules& rules, const Surroundings& around);

// Tilts a velocity to run along a floor. It keeps its heading and never gains speed.
Vec3 alongSlope(Vec3 velocity, Vec3 normal);

}  // namespace oiw::sim

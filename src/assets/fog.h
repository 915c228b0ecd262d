// Exponential fog, as a map's script sets it.
#pragma once

#include "base/math.h"

namespace oiw::assets {

struct Fog {
    float start = 0;    // inches from the eye
    float halfway = 0;  // each such stretch beyond the start hides half of what is left; 0 is no fog
    Vec3 colour{0};
};

}  // namespace oiw::assets

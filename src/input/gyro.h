// Makes a gyroscope's readings, which come at their own rate, into one rate of turn for each frame.
#pragma once

#include "base/math.h"

namespace oiw::input {

// All rates are in degrees a second.
class Gyro {
public:
    void hear(Vec2 rate);
    // The mean since the last call, or as then if nothing has been heard. What the sensor reported when the
    // pad last lay still is taken off.
    Vec2 take();

private:
    struct Mean {
        Vec2 sum{0};
        int count = 0;
        Vec2 value() const { return sum / static_cast<float>(count); }
    };

    Mean fresh_;
    Mean still_;
    Vec2 last_{0};
    Vec2 drift_{0};
};

}  // namespace oiw::input

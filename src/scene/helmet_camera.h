// Bodycam's camera. The player steers the gun, and the head comes after it: not at all while the gun is
// within a free zone, and with a lag beyond that.
#pragma once

#include "render/frame.h"

namespace oiw::scene {

class HelmetCamera {
public:
    // Degrees of pitch and yaw. The gun is never further from the middle of the picture.
    static constexpr Vec2 leash{13, 20};

    // Looks straight along the gun, with no turn to blur.
    void reset(Angles gun);
    // `hold` is 0 for a free gun and 1 for a head that is fixed to it. `pace` is about 1 at a run.
    void advance(Angles gun, float hold, float pace, float seconds);
    void jolt() { jolt_ = 1; }

    // With the walk's `bob`, to the left and up.
    Angles angles(Vec2 bob) const;
    render::LensLook look() const;

private:
    Vec2 head_{0};
    Vec2 turnRate_{0};
    float looseness_ = 1;
    float pace_ = 0;
    float jolt_ = 0;
    float clock_ = 0;
    uint32_t frames_ = 0;
};

// A smooth wander of up to about 1 on each axis, which repeats every 10 seconds.
Vec3 tremor(float seconds);

}  // namespace oiw::scene

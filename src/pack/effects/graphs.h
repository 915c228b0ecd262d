// How an element moves and looks through its life, as a source says it and as a zone stores it.
#pragma once

#include <vector>

#include "assets/effect.h"

namespace oiw::pack {

// Keys lie evenly from birth to death. With an `ease` above 1 they are passed sooner at first.
template <typename Value>
struct Keys {
    std::vector<Value> values;
    float ease = 1;
    float vary = 0;  // each particle is up to this share smaller or darker
};

// In inches and degrees a second.
struct MotionSource {
    assets::Spread<Vec3> speed;  // in the particle's own axes
    float drag = 0;              // slows that by 1/e in each 1/drag seconds
    assets::Spread<Vec3> wind;   // in the world's axes
    assets::Spread<Vec3> sway;   // in those too, swinging to and fro
    float swings = 0;
};

struct LookSource {
    Keys<float> size{{1}};
    Keys<float> length;  // the same as the size without one
    Keys<float> scale{{1}};
    Keys<float> alpha{{1}};
    Keys<Vec3> colour{{Vec3{1}}};
    assets::Spread<float> spin;
};

// Sets the graphs and the flags that go with them. The element has its life and gravity already.
void sampleGraphs(const MotionSource& motion, const LookSource& look, assets::EffectElement& element);

}  // namespace oiw::pack

// The streaks that show where bullets fly. The original draws these without an effect, too.
#pragma once

#include "render/frame.h"
#include "scene/recent.h"

namespace oiw::scene {

class Tracers {
public:
    explicit Tracers(render::MaterialHandle material) : material_{material} {}

    void add(Vec3 from, Vec3 to);
    void advance(float seconds);
    void draw(render::View& view) const;
    void clear() { tracers_.clear(); }

private:
    struct Tracer {
        Vec3 start{0};
        Vec3 direction{0};
        float range = 0;
        float flown = 0;
    };

    render::MaterialHandle material_;
    Recent<Tracer, 64> tracers_;
};

}  // namespace oiw::scene

// The draws that bring the shadow maps up to date.
#pragma once

#include "render/moving_shadows.h"

namespace oiw::render {

class SunShadows {
public:
    // The cascades are `size` texels across, have room for `views`, and hold nothing yet.
    SunShadows(Content& content, uint32_t size, size_t views);

    // For each player's view of a frame. Tells `data` where its maps lie, some of it not until `finish`.
    void follow(size_t view, const Viewpoint& camera, ViewData& data, DrawList& list);
    void finish(Movers& movers, float clock, DrawList& list);

private:
    Content& content_;
    uint32_t size_;
    std::vector<Cascades> cascades_;  // for each view
    std::vector<std::optional<ShadowedView>> followed_;
    MovingShadows moving_;
    std::vector<SunWindow> outdated_;
};

}  // namespace oiw::render

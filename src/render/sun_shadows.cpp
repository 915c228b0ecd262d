#include "render/sun_shadows.h"

#include <algorithm>

namespace oiw::render {

SunShadows::SunShadows(Content& content, uint32_t size, size_t views)
    : content_{content},
      size_{size},
      followed_(views),
      moving_{content, content.tools.quality.shadowSize, size} {
    Bounds casters = content.surfaces.boundsOf(0);
    casters.add(content.staticModels.bounds());
    cascades_.assign(views, {content.light.sun().direction, casters, size});
}

void SunShadows::follow(size_t view, const Viewpoint& camera, ViewData& data, DrawList& list) {
    Cascades& cascades = cascades_.at(view);
    const auto firstLayer = static_cast<uint32_t>(view * cascadeCount);
    for (uint32_t cascade = 0; cascade < cascadeCount; ++cascade) {
        const float width = Cascades::widthOf(cascade);
        outdated_.clear();
        cascades.follow(cascade, camera.origin, outdated_);
        for (const SunWindow& window : outdated_) {
            // Rays find the solid ones, with a true penumbra. A cascade takes over at about an eighth of its
            // width from the camera.
            const Viewpoint sun{.origin = camera.origin,
                                .frustum = window.frustum,
                                .drawsSolids = !content_.rays,
                                .sunlight = {{.detailDistance = cascade > 0 ? width / 8 : 0,
                                              .leastRadius = 1.5F * width / static_cast<float>(size_)}}};
            content_.surfaces.addDraws(list, sun, {});
            content_.staticModels.addDraws(list, sun);
            list.shadows.push_back(
                {list.endShadow(window.texels, window.clip, {camera.origin, 0}), firstLayer + cascade});
        }
    }
    cascades.describe(data, firstLayer);
    followed_[view] = ShadowedView{camera, &cascades, &data};
}

void SunShadows::finish(Movers& movers, float clock, DrawList& list) {
    moving_.describe(followed_, movers, clock, list);
    std::ranges::fill(followed_, std::nullopt);
}

}  // namespace oiw::render

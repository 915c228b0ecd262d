// The draws that bring each view's shadow maps up to date.
#pragma once

#include "render/cascades.h"
#include "render/content.h"

namespace oiw::render {

// What a view has that moves.
struct Movers {
    std::span<PlacedModel> models;
    std::span<const BrushInstance> brushes;
};

class SunShadows {
public:
    // The maps are `size` texels across, have room for `views`, and hold nothing yet.
    SunShadows(Content& content, uint32_t size, size_t views);

    // Also tells `data` where they lie.
    void describe(size_t view, const Viewpoint& camera, const Movers& movers, ViewData& data, DrawList& list);

private:
    Viewpoint viewpointOf(const SunWindow& window, size_t cascade, const Viewpoint& camera) const;
    void addMovers(const Cascades& cascades, size_t cascade, const Viewpoint& camera, const Movers& movers,
                   std::vector<VkRect2D>& touched, DrawList& list) const;

    Content& content_;
    uint32_t size_;
    std::vector<Cascades> cascades_;  // for each view
    // For each layer of the moving maps, where it is not blank. A small GPU takes longer to clear a whole map
    // than to draw the soldiers in it.
    std::vector<std::vector<VkRect2D>> touched_;
    std::vector<SunWindow> outdated_;
};

}  // namespace oiw::render

// The passes that draw the scene's light. Each declares how it uses its targets, which places the barriers.
#pragma once

#include "render/ray_tracer.h"
#include "render/recorder.h"

namespace oiw::render {

struct ShadowMaps {
    // `texels` are across a cascade, and `atlasTexels` across the one map of all that moves.
    ShadowMaps(const Device& device, uint32_t texels, uint32_t atlasTexels, size_t viewCount)
        : size{texels},
          views{viewCount},
          still{device, size, views * cascadeCount},
          moving{device, size > 0 ? atlasTexels : 0, 1} {}

    uint32_t size;
    size_t views;
    ShadowMap still;
    ShadowMap moving;
};

// Draws the parts of the shadow maps that the list has.
void shadowPass(Recorder& recorder, ShadowMaps& shadows);

// Draws views, and then their scopes, into the scene's image. Each pass takes them all at once, so they must
// not overlap, and be at most `maxPlayerViews`. `tracer` is null for baked light.
void scenePasses(Recorder& recorder, std::span<const DescribedView> views, ShadowMaps& shadows,
                 RayTracer* tracer);

}  // namespace oiw::render

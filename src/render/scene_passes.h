// The passes that draw the scene's light. Each declares how it uses its targets, which places the barriers.
#pragma once

#include "render/ray_tracer.h"
#include "render/recorder.h"

namespace oiw::render {

struct ShadowMaps {
    ShadowMaps(const Device& device, uint32_t texels, size_t viewCount)
        : size{texels}, views{viewCount}, still{device, size, views}, moving{device, size, views} {}

    uint32_t size;
    size_t views;
    ShadowMap still;
    ShadowMap moving;
};

// Draws the parts of the shadow maps that the list has.
void shadowPass(Recorder& recorder, ShadowMaps& shadows);

// Draws a view, and then its scope, into the scene's image. `tracer` is null for baked light.
void scenePasses(Recorder& recorder, const DescribedView& view, ShadowMaps& shadows, RayTracer* tracer);

}  // namespace oiw::render

// The map as rays meet it: its solid triangles, each of one colour. What has holes, blends or moves is left
// to the shadow maps.
#pragma once

#include "assets/gfx_world.h"
#include "render/materials.h"

namespace oiw::render {

struct RayGeometry {
    // As shaders/trace.rchit reads it.
    struct Face {
        uint32_t normal = 0;  // signed bytes
        uint32_t colour = 0;  // the mean of its colour map; alpha is 255 if it glows
    };
    // The world's triangles, or a model's.
    struct Part {
        uint32_t firstFace = 0;
        uint32_t faceCount = 0;
    };
    struct Copy {
        size_t part = 0;
        Transform placement;
    };

    std::vector<Vec3> corners;  // three for each face
    std::vector<Face> faces;
    std::vector<Part> parts;  // none is empty
    std::vector<Copy> copies;
};

RayGeometry gatherRayGeometry(const assets::Library& library, const assets::GfxWorld& world,
                              Materials& materials, base::Jobs& jobs);

}  // namespace oiw::render

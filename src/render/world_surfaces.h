// The map's own triangles: the world, and the brush models that entities place.
//
// Surfaces that can share a draw form a batch, and their indices are rewritten to lie side by side. Each run
// of visible surfaces in a batch is then one draw. Depth needs no materials, so the solid surfaces are listed
// once more as a single batch, ordered by place.
//
// A large map has thousands of surfaces of a dozen triangles. Where the sieve will cull their triangles
// anyway, a batch's solid surfaces are joined into long stretches, whatever probes they have: the vertices
// name those.
#pragma once

#include <vector>

#include "render/baked_light.h"
#include "render/draw_list.h"
#include "render/frame.h"

namespace oiw::render {

class WorldSurfaces {
public:
    // Throws if the map has more triangles than any real one.
    WorldSurfaces(const assets::GfxWorld& world, Materials& materials, Uploader& uploader,
                  const BakedLight& light, const Quality& quality);

    // Of what a brush model draws, in its own coordinates. Empty for one that the map lacks.
    Bounds boundsOf(uint32_t brushModel) const;
    // Draws nothing for a brush model that the map lacks. `before` is where it was, if it has moved.
    void addDraws(DrawList& list, const Viewpoint& viewpoint, const BrushInstance& instance,
                  const Transform* before = nullptr) const;

private:
    struct Surface {
        Bounds bounds;
        uint32_t firstIndex = 0;
        uint32_t indexCount = 0;
    };
    struct Batch {
        Technique technique;
        VkDescriptorSet lighting = VK_NULL_HANDLE;
        BatchConstants constants;
        Bounds bounds;
        std::vector<Surface> surfaces;
    };

    struct Body {
        std::vector<Batch> batches;
        Batch solid;
        Bounds bounds;
    };

    static std::vector<Batch> makeBatches(const assets::GfxWorld& world, const assets::BrushModel& brushModel,
                                          Materials& materials, const BakedLight& light, bool sifts,
                                          std::vector<uint32_t>& indices);
    static void joinSurfaces(Batch& batch);
    static std::vector<Surface> gatherSolids(const std::vector<Batch>& batches,
                                             std::vector<uint32_t>& indices);
    void addRuns(DrawList& list, const Batch& batch, const Frustum& frustum, Draw draw, bool onlyDepth) const;

    Mesh mesh_;
    std::vector<Body> brushModels_;
};

}  // namespace oiw::render

// One frame after culling: the draws of each view in order, and the data that their shaders read. Building
// it calls no Vulkan function, and passes only replay it.
#pragma once

#include <span>
#include <vector>

#include "render/frustum.h"
#include "render/materials.h"

namespace oiw::render {

struct Draw {
    Technique technique;
    const Mesh* mesh = nullptr;  // none for quads and the sky, whose shaders make their own vertices
    uint32_t first = 0;          // indices, or vertices where there is no mesh
    uint32_t count = 0;
    int32_t firstVertex = 0;
    uint32_t firstInstance = 0;
    uint32_t instanceCount = 1;
    VkDescriptorSet lighting = VK_NULL_HANDLE;  // only world surfaces have these two
    const BatchConstants* batch = nullptr;
    bool firstPerson = false;
};

// What the parts of the scene need to know of the camera to cull themselves.
struct Viewpoint {
    Vec3 origin{0};
    Frustum frustum;
    float detailScale = 1;  // multiplies distances to choose a detail level; less when zoomed in

    Transform relative(const Transform& placement) const {
        return {placement.axes, placement.origin - origin};
    }
};

// A run of draws into one rectangle. Entry `viewData` of DrawList::viewData is its projection, and the next
// entry that of its first-person draws.
struct DrawRun {
    VkRect2D area{};
    uint32_t viewData = 0;
    size_t first = 0;
    size_t count = 0;
    bool clearsDepth = false;  // for one that lies over an earlier run
};

class DrawList {
public:
    std::vector<ViewData> viewData;
    std::vector<InstanceData> instances;
    std::vector<Matrix3x4> bones;
    std::vector<QuadData> quads;
    std::vector<DrawRun> views;
    std::vector<DrawRun> lenses;  // one for each view, or none if all have a plain look
    DrawRun overlay;

    void clear();

    // `distance` is from the camera, and decides the draw's place in the order.
    void add(const Draw& draw, float distance);
    // Joins the previous draw where that is of the same technique.
    void addQuad(const Technique& technique, const QuadData& quad, bool firstPerson);
    // A first-person quad that is drawn before all else, so that nothing behind it is shaded.
    void addMask(const Technique& technique, const QuadData& quad);
    void addSky(const Technique& technique);

    // Each ends a run of the draws added since the last. The overlay keeps its order.
    void endView(VkRect2D area, uint32_t firstViewData);
    void endScope(VkRect2D area, uint32_t firstViewData);
    void endLens(VkRect2D area, uint32_t viewDataIndex);
    void endOverlay(VkRect2D area, uint32_t firstViewData);

    std::span<const Draw> draws(const DrawRun& run) const {
        return std::span{sorted_}.subspan(run.first, run.count);
    }

private:
    void push(const Draw& draw, uint64_t order);
    DrawRun endRun(VkRect2D area, uint32_t firstViewData);

    std::vector<Draw> added_;
    std::vector<std::pair<uint64_t, uint32_t>> order_;  // a sort key and an index into added_
    std::vector<Draw> sorted_;
};

}  // namespace oiw::render

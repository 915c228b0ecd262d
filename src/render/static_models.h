// The models that a map places. All visible copies of one model at one detail level are one instanced draw
// for each of its surfaces.
#pragma once

#include <vector>

#include "render/models.h"

namespace oiw::render {

class StaticModels {
public:
    StaticModels(const assets::Library& library, const assets::GfxWorld& world, Models& models,
                 const BakedLight& light);

    void addDraws(DrawList& list, const Viewpoint& viewpoint);

    std::span<const InstanceData> instances() const { return instances_; }
    const Bounds& bounds() const { return bounds_; }

private:
    // What culling reads is kept apart from the rest, to stay in the cache.
    struct Reach {
        Vec3 centre{0};
        float radius = 0;
        float inverseScale = 1;
        float cullDistance = 0;
        uint32_t instance = 0;
    };
    struct Group {
        const GpuModel* model = nullptr;
        std::vector<Reach> reaches;
    };
    void cull(const Group& group, const Viewpoint& viewpoint);

    std::vector<Group> groups_;
    std::vector<InstanceData> instances_;
    Bounds bounds_;
    // Of the last group culled, for each detail level: distances and instances.
    std::array<std::vector<std::pair<float, uint32_t>>, assets::maxLods> visible_;
};

}  // namespace oiw::render

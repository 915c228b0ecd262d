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

private:
    // What culling reads is kept apart from the rest, to stay in the cache.
    struct Reach {
        Vec3 centre{0};
        float radius = 0;
        float inverseScale = 1;
        float cullDistance = 0;
    };
    struct Copy {
        Transform placement;
        InstanceLight light;
    };
    struct Group {
        const GpuModel* model = nullptr;
        std::vector<Reach> reaches;
        std::vector<Copy> copies;
    };
    struct Visible {
        size_t lod = 0;
        float distance = 0;
        size_t copy = 0;
    };

    void cull(const Group& group, const Viewpoint& viewpoint);

    std::vector<Group> groups_;
    std::vector<Visible> visible_;  // of the last group culled; by level, and then nearest first
};

}  // namespace oiw::render

// Models on the GPU, and the drawing of those that move.
#pragma once

#include <deque>
#include <unordered_map>

#include "assets/model.h"
#include "render/baked_light.h"
#include "render/draw_list.h"
#include "render/frame.h"

namespace oiw::render {

struct GpuModel {
    struct Surface {
        Technique rigid;
        Technique skinned;
        uint32_t firstIndex = 0;
        uint32_t indexCount = 0;
        int32_t firstVertex = 0;
    };
    struct Lod {
        float distance = 0;
        std::vector<Surface> surfaces;
    };

    Mesh mesh;
    std::vector<Lod> lods;
    uint32_t boneCount = 0;
    Vec3 centre{0};  // of a sphere around the bind pose
    float radius = 0;

    // A model with one bone is posed by its placement alone.
    bool isSkinned() const { return boneCount > 1; }
    // The number of levels where it is too far away to draw.
    size_t lodAt(float distance) const;
    // Draws level `lod` with the instances that `draw` names.
    void addDraws(DrawList& list, size_t lod, bool skinned, Draw draw, float distance) const;
};

class Models {
public:
    Models(Materials& materials, Uploader& uploader, const BakedLight& light)
        : materials_{materials}, uploader_{uploader}, light_{light} {}

    ModelHandle add(const assets::Model& model);
    // Stays in place.
    const GpuModel& get(ModelHandle handle) const;

    void addDraws(DrawList& list, const Viewpoint& viewpoint, const ModelInstance& instance,
                  std::span<const Transform> frameBones) const;

private:
    GpuModel upload(const assets::Model& model);

    Materials& materials_;
    Uploader& uploader_;
    const BakedLight& light_;
    std::deque<GpuModel> models_;  // a handle is an index plus one
    std::unordered_map<const assets::Model*, ModelHandle> handles_;
};

}  // namespace oiw::render

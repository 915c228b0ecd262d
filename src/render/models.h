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
    };
    struct Lod {
        float distance = 0;
        std::vector<Surface> surfaces;
        Surface solid;  // all the solid ones again as one, with their seams welded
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
    // The level for `coarser`, but it is drawn whenever it would be at `distance`.
    size_t lodAt(float distance, float coarser) const;
    // Draws level `lod` with the instances that `draw` names.
    void addDraws(DrawList& list, const Viewpoint& viewpoint, size_t lod, bool skinned, Draw draw,
                  float distance) const;
};

// A ModelInstance of a frame. All the views that have it, their scopes and the sun share the one copy of its
// light and bones, which is made when the first of them needs it.
struct PlacedModel {
    const ModelInstance* instance = nullptr;
    const GpuModel* model = nullptr;
    std::span<const Transform> bones;
    Vec3 centre{0};
    float radius = 0;
    float scale = 1;
    std::optional<uint32_t> pick;
    uint32_t views = 0;  // a bit for each player's view that has it; none in a preview

    // Since the last frame, as far as Motions has looked. One that is new moves, from nowhere.
    bool moves = false;
    const Transform* placementBefore = nullptr;
    std::span<const Transform> bonesBefore;
};

class Models {
public:
    Models(Materials& materials, Uploader& uploader, BakedLight& light, bool laysDepth)
        : materials_{materials}, uploader_{uploader}, light_{light}, laysDepth_{laysDepth} {}

    std::optional<ModelHandle> find(const assets::Model& model) const;
    ModelHandle add(const assets::Model& model);
    // Stays in place.
    const GpuModel& get(ModelHandle handle) const;

    PlacedModel place(const ModelInstance& instance, std::span<const Transform> frameBones) const;
    // Does not cull it.
    void addDraws(DrawList& list, const Viewpoint& viewpoint, PlacedModel& placed);

private:
    GpuModel upload(const assets::Model& model);

    Materials& materials_;
    Uploader& uploader_;
    BakedLight& light_;
    bool laysDepth_;
    std::deque<GpuModel> models_;  // a handle is an index plus one
    std::unordered_map<const assets::Model*, ModelHandle> handles_;
};

}  // namespace oiw::render

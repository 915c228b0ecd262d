// All that is loaded for one map, and the step from a Frame to a DrawList.
#pragma once

#include <unordered_map>

#include "assets/fog.h"
#include "render/static_models.h"
#include "render/world_surfaces.h"

namespace oiw::render {

class Content {
public:
    Content(const Device& device, const Bindings& bindings, Pipelines& pipelines,
            const assets::Library& library, const assets::GfxWorld& world, const assets::Fog& fog,
            base::Jobs& jobs);

    ModelHandle model(const assets::Model& model) { return models_.add(model); }
    MaterialHandle material(std::string_view name);
    void finishLoading();

    // For draws that have no lightmap.
    VkDescriptorSet defaultLighting() const { return light_.set(assets::noLightmap); }

    // Culls and sorts `frame`, for a picture of `size`.
    void describe(const Frame& frame, VkExtent2D size, DrawList& list);
    // Adds the draws that take each view from the image in `source` to the picture.
    void describeLenses(const Frame& frame, VkExtent2D size, VkDescriptorSet source, DrawList& list);

private:
    struct QuadTechniques {
        Technique sprite;
        Technique overlay;
        Technique reticle;
    };

    void loadSky(const assets::Library& library, const assets::GfxWorld& world);
    MaterialHandle addQuadMaterial(const GpuMaterial& material);
    const QuadTechniques& techniques(MaterialHandle handle) const;
    void describeView(const View& view, std::span<const Transform> bones, VkRect2D area, DrawList& list);
    void describeScope(const View& view, const Scope& scope, std::span<const Transform> bones, VkRect2D area,
                       DrawList& list);
    uint32_t addProjections(const Camera& camera, Vec2 size, DrawList& list) const;
    void describeScenery(const View& view, const Viewpoint& viewpoint, std::span<const Transform> bones,
                         bool withFirstPerson, DrawList& list);
    void describeSprite(const Sprite& sprite, const Viewpoint& viewpoint, DrawList& list) const;
    void describeOverlay(std::span<const OverlayQuad> quads, VkExtent2D size, DrawList& list) const;

    const Bindings& bindings_;
    Pipelines& pipelines_;
    base::Jobs& jobs_;
    assets::Fog fog_;
    Uploader uploader_;  // owns the memory of what follows
    DescriptorSets sets_;
    BakedLight light_;
    Materials materials_;
    Models models_;
    WorldSurfaces surfaces_;
    StaticModels staticModels_;
    Image skyImage_;
    GpuMaterial skyMaterial_;
    Technique sky_;
    GpuMaterial lensMaterial_;
    Technique lens_;
    Technique opaqueMask_;
    Technique unseenMask_;                        // writes only depth
    std::vector<QuadTechniques> quadTechniques_;  // by MaterialHandle
    std::unordered_map<std::string, MaterialHandle> quadMaterials_;
};

}  // namespace oiw::render

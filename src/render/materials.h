// Materials as the GPU needs them: a descriptor set, constants, and pipelines for each kind of geometry.
#pragma once

#include <deque>
#include <unordered_map>

#include "assets/stand_ins.h"
#include "render/families.h"
#include "render/pipelines.h"
#include "render/quality.h"
#include "render/shader_data.h"
#include "render/textures.h"

namespace oiw::render {

// When a surface is drawn, and whether it has a part in the depth pass and the shadows.
enum class Layer : uint8_t {
    None,
    Unseen,   // only casts a shadow
    Solid,    // its depth needs no material, so it is drawn together with that of its neighbours
    Opaque,   // has holes or two sides or waves, and so draws its own depth
    Decal,    // lies on one of those, and shares its shade
    Blended,  // is drawn once the depth image is finished, and may read it
};

struct GpuMaterial {
    uint32_t index = 0;
    assets::Material source;
    Traits traits;
    Layer layer = Layer::None;  // on the map and on models
    float repeatInches = 0;     // see assets::ResolvedMaterial
    MaterialConstants constants;
    std::array<TextureId, texturesPerSet> textures{};  // colour, normal, specular, detail
    VkDescriptorSet set = VK_NULL_HANDLE;
    BoundTexture colourMap;

    bool isDrawn() const { return layer > Layer::Unseen; }
};

// A material together with the way in which one kind of geometry draws it.
struct Technique {
    const GpuMaterial* material = nullptr;
    std::array<PipelineId, 4> pipelines{};  // by Output; only those that its layer needs
    assets::RenderState state;
    Layer layer = Layer::Blended;
    bool lit = false;
    uint32_t tiling = 0;   // TiledLook's flags, or 0 where only a pipeline can draw it
    uint32_t sifting = 0;  // SiftedDraw's flags, or 0 where it must be drawn whole

    PipelineId pipeline(Output output) const { return pipelines[static_cast<size_t>(output)]; }
};

class Materials {
public:
    // `hasProbes` is whether the map has anything for shiny materials to reflect.
    Materials(const assets::Library& library, Uploader& uploader, Pipelines& pipelines,
              const Quality& quality, bool hasProbes);

    // The results stay in place. They can be drawn after `finishLoading`.
    const GpuMaterial& resolve(const assets::MapMaterial& wanted);
    // A plain colour, unlit and alpha-blended.
    const GpuMaterial& white() const { return materials_.front(); }

    Technique technique(const GpuMaterial& material, Geometry geometry, DirectLight light,
                        bool hasLightmap = true);
    // For the depth of all solid surfaces.
    Technique solidTechnique(Geometry geometry);
    // As on the HUD, but among the draws of a scope, whose mask cuts it to a circle.
    Technique reticleTechnique(const GpuMaterial& material);
    // Hides what is behind it, and is black or leaves the colour alone.
    Technique maskTechnique(bool black);
    Technique skyTechnique();
    // Asks for the pipelines of the usual model materials, for guns and skins that first appear during play.
    void foreseeModels();

    void finishLoading(base::Jobs& jobs, const Bindings& bindings, DescriptorSets& sets);

private:
    const GpuMaterial& add(assets::ResolvedMaterial resolved);
    bool hasMap(const GpuMaterial& material, size_t slot) const {
        return material.textures[slot] != neutralTextures_[slot];
    }
    void addLight(const GpuMaterial& material, Layer layer, DirectLight light, PipelineKey& key) const;
    void requestDepth(Technique& technique, Geometry geometry);

    const assets::Library& library_;
    Pipelines& pipelines_;
    const Quality& quality_;
    bool hasProbes_;
    Textures textures_;
    std::array<TextureId, texturesPerSet> neutralTextures_;
    std::optional<TextureId> waves_;
    std::deque<GpuMaterial> materials_;
    size_t finished_ = 0;
    std::unordered_map<std::string, const GpuMaterial*> byRequest_;
};

}  // namespace oiw::render

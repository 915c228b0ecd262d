// Materials as the GPU needs them: a descriptor set, constants, and a pipeline for each kind of geometry.
#pragma once

#include <deque>
#include <unordered_map>

#include "assets/stand_ins.h"
#include "render/pipelines.h"
#include "render/shader_data.h"
#include "render/textures.h"

namespace oiw::render {

struct GpuMaterial {
    uint32_t index = 0;
    assets::Material source;
    float repeatInches = 0;  // see assets::ResolvedMaterial
    MaterialConstants constants;
    std::array<TextureId, bindingsPerSet> textures{};  // colour, normal, specular, detail
    VkDescriptorSet set = VK_NULL_HANDLE;

    // The sky is drawn apart, not as the surfaces that carry it.
    bool isDrawn() const {
        return source.shading != assets::Shading::Invisible && source.shading != assets::Shading::Sky &&
               source.techniqueSet.find("distortion") == std::string::npos;
    }
};

// A material together with the way in which one kind of geometry draws it.
struct Technique {
    const GpuMaterial* material = nullptr;
    PipelineId pipeline{};
    assets::RenderState state;
    bool lit = false;
};

class Materials {
public:
    // `hasProbes` is whether the map has anything for shiny materials to reflect.
    Materials(const assets::Library& library, Uploader& uploader, Pipelines& pipelines, bool hasProbes);

    // The results stay in place. They can be drawn after `finishLoading`.
    const GpuMaterial& resolve(const assets::MapMaterial& wanted);
    const GpuMaterial& add(assets::ResolvedMaterial resolved);

    Technique technique(const GpuMaterial& material, Geometry geometry, DirectLight light);
    // As on the HUD, but among the draws of a scope, whose mask cuts it to a circle.
    Technique reticleTechnique(const GpuMaterial& material);

    void finishLoading(base::Jobs& jobs, const Bindings& bindings, DescriptorSets& sets);

private:
    Technique reflexTechnique(const GpuMaterial& material, Geometry geometry);

    const assets::Library& library_;
    Pipelines& pipelines_;
    bool hasProbes_;
    Textures textures_;
    std::array<TextureId, bindingsPerSet> neutralTextures_;
    std::deque<GpuMaterial> materials_;
    size_t finished_ = 0;
    std::unordered_map<std::string, const GpuMaterial*> byRequest_;
};

}  // namespace oiw::render

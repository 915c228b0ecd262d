#include "render/materials.h"

#include "base/text.h"

namespace oiw::render {
namespace {

using assets::BlendFactor;

std::array<const assets::Texture*, bindingsPerSet> texturesOf(const assets::Material& material) {
    return {&material.colourMap, &material.normalMap, &material.specularMap, &material.detailMap};
}

bool isReflexSight(const assets::Material& material) {
    return material.techniqueSet.find("reflexsight") != std::string::npos;
}

Vec2 passingAlphas(assets::AlphaTest test) {
    constexpr float beyond = 1e9F;
    switch (test) {
    case assets::AlphaTest::AboveZero: return {0.5F / 255, beyond};
    case assets::AlphaTest::BelowHalf: return {-beyond, 0.5F};
    case assets::AlphaTest::AtLeastHalf: return {0.5F, beyond};
    case assets::AlphaTest::None: break;
    }
    return {-beyond, beyond};
}

// CoD4's state bits assume shaders that prepare their colour for the blend.
AlphaUse alphaUseOf(const assets::RenderState& state) {
    if (state.source == BlendFactor::One && state.blends()) return AlphaUse::Premultiplied;
    const bool multiplies =
        (state.source == BlendFactor::Zero && state.destination == BlendFactor::SourceColour) ||
        (state.source == BlendFactor::DestinationColour && state.destination == BlendFactor::Zero);
    return multiplies ? AlphaUse::FadesToWhite : AlphaUse::Straight;
}

assets::RenderState stateFor(assets::RenderState state, Geometry geometry) {
    if (geometry == Geometry::SceneQuad) {
        state.cull = assets::Cull::None;
        state.polygonOffset = 3;  // over the map's own decals
    }
    if (geometry == Geometry::HudQuad) {
        const bool blends = state.blends();
        state = {.source = blends ? state.source : BlendFactor::SourceAlpha,
                 .destination = blends ? state.destination : BlendFactor::InverseSourceAlpha,
                 .cull = assets::Cull::None,
                 .depthWrite = false,
                 .depthTest = false};
    }
    return state;
}

// The game simulates water's waves, and its colour map is a placeholder. We draw it still, dark and shiny.
void makeStillWater(assets::Material& material) {
    material.colourMap = {"$white"};
    material.normalMap = {};
    material.specularMap = {"$white"};
    material.colourTint = {0.12F, 0.18F, 0.18F, 0.85F};
    material.environment = {0.4F, 4, 4, 1};
}

}  // namespace

Materials::Materials(const assets::Library& library, Uploader& uploader, Pipelines& pipelines, bool hasProbes)
    : library_{library},
      pipelines_{pipelines},
      hasProbes_{hasProbes},
      textures_{library, uploader},
      neutralTextures_{textures_.request("$gray"), textures_.request("$identitynormalmap"),
                       textures_.request("$black"), textures_.request("$gray")} {}

const GpuMaterial& Materials::resolve(const assets::MapMaterial& wanted) {
    // The flags help to choose a stand-in.
    const GpuMaterial*& known =
        byRequest_[fmt::format("{} {} {}", wanted.surfaceFlags, wanted.contents, base::toLower(wanted.name))];
    if (known != nullptr) return *known;
    // A red dot needs no stand-in for its images.
    const auto* real = library_.find<assets::Material>(wanted.name);
    const bool isSight = real != nullptr && isReflexSight(*real);
    known = &add(isSight ? assets::ResolvedMaterial{.material = *real}
                         : assets::resolveMaterial(library_, wanted));
    return *known;
}

const GpuMaterial& Materials::add(assets::ResolvedMaterial resolved) {
    assets::Material& source = resolved.material;
    if (source.shading == assets::Shading::Water && resolved.repeatInches == 0) makeStillWater(source);

    GpuMaterial material{
        .index = static_cast<uint32_t>(materials_.size()),
        .source = std::move(source),
        .repeatInches = resolved.repeatInches,
        .textures = neutralTextures_,
    };
    material.constants = {material.source.colourTint, material.source.environment,
                          material.source.detailScale, passingAlphas(material.source.state.alphaTest)};
    const auto wanted = texturesOf(material.source);
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (material.isDrawn() && !wanted[i]->image.empty())
            material.textures[i] = textures_.request(wanted[i]->image);
    }
    return materials_.emplace_back(std::move(material));
}

Technique Materials::technique(const GpuMaterial& material, Geometry geometry, DirectLight light) {
    const assets::Material& source = material.source;
    const bool isModel = geometry == Geometry::Rigid || geometry == Geometry::Skinned;
    if (isModel && isReflexSight(source)) return reflexTechnique(material, geometry);

    const assets::RenderState state = stateFor(source.state, geometry);
    const auto has = [&](size_t slot) { return material.textures[slot] != neutralTextures_[slot]; };
    PipelineKey key{
        .geometry = geometry,
        .alphaUse = alphaUseOf(state),
        .detailMap = has(3),
        .alphaTest = state.alphaTest != assets::AlphaTest::None,
        .source = state.source,
        .destination = state.destination,
    };
    // What multiplies the picture would apply its light a second time.
    const bool lit = source.shading != assets::Shading::Unlit && key.alphaUse != AlphaUse::FadesToWhite;
    if (lit && geometry != Geometry::SceneQuad && geometry != Geometry::HudQuad) {
        key.lighting = geometry == Geometry::World ? Lighting::Lightmap : Lighting::Grid;
        // The "ambient" technique sets are for foliage, and take no direct light.
        if (source.techniqueSet.find("ambient") == std::string::npos) key.directLight = light;
        key.normalMap = has(1);
        if (has(2)) key.specular = hasProbes_ ? Specular::ReflectsProbe : Specular::ReflectsAmbient;
    }
    return {&material, pipelines_.request(key), state, lit};
}

// The dot is light laid over what is behind the lens, whatever the material's state says.
Technique Materials::reflexTechnique(const GpuMaterial& material, Geometry geometry) {
    const assets::RenderState state{.source = BlendFactor::One,
                                    .destination = BlendFactor::InverseSourceAlpha,
                                    .cull = material.source.state.cull,
                                    .depthWrite = false};
    const PipelineKey key{
        .geometry = geometry, .reflexSight = true, .source = state.source, .destination = state.destination};
    return {&material, pipelines_.request(key), state};
}

Technique Materials::reticleTechnique(const GpuMaterial& material) {
    assets::RenderState state = stateFor(material.source.state, Geometry::HudQuad);
    state.depthTest = true;
    const PipelineKey key{.geometry = Geometry::SceneQuad,
                          .alphaUse = alphaUseOf(state),
                          .source = state.source,
                          .destination = state.destination};
    return {&material, pipelines_.request(key), state};
}

void Materials::finishLoading(base::Jobs& jobs, const Bindings& bindings, DescriptorSets& sets) {
    textures_.loadRequested(jobs);
    for (; finished_ < materials_.size(); ++finished_) {
        GpuMaterial& material = materials_[finished_];
        const auto wanted = texturesOf(material.source);
        std::array<BoundTexture, bindingsPerSet> bound{};
        for (size_t i = 0; i < bound.size(); ++i) {
            bound[i] = {textures_.view(material.textures[i], neutralTextures_[i]),
                        bindings.materialSampler(wanted[i]->clampU, wanted[i]->clampV)};
        }
        material.set = sets.forTextures(bound);
    }
}

}  // namespace oiw::render

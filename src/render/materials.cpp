#include "render/materials.h"

#include "base/text.h"
#include "render/waves.h"

namespace oiw::render {
namespace {

using assets::BlendFactor;

enum TextureSlot : size_t { ColourSlot, NormalSlot, SpecularSlot, DetailSlot };

constexpr uint8_t skySortKey = 5;

std::array<const assets::Texture*, texturesPerSet> texturesOf(const assets::Material& material) {
    return {&material.colourMap, &material.normalMap, &material.specularMap, &material.detailMap};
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

// The families never need the same constants together, so they share places.
MaterialConstants materialConstants(const assets::Material& source, const Traits& traits) {
    return {.tint = traits.family == Family::Water ? source.waterColour : source.colourTint,
            .environment = traits.falloff != Falloff::None ? source.falloff : source.environment,
            .detailScale =
                traits.family == Family::Distortion ? Vec2{source.distortionScale} : source.detailScale,
            .alphaRange = passingAlphas(source.state.alphaTest),
            .falloffBegin = packColour(source.falloffBegin),
            .falloffEnd = packColour(source.falloffEnd),
            .featherRate = 1 / std::max(source.feather.y, 0.01F),
            .eyeOffset = source.eyeOffset.x};
}

Layer layerOf(const assets::Material& source, const Traits& traits) {
    // The sky is drawn apart, not as the surfaces that carry it.
    if (source.shading == assets::Shading::Sky) return Layer::None;
    if (source.shading == assets::Shading::Invisible)
        return traits.onlyCastsShadow ? Layer::Unseen : Layer::None;
    const assets::RenderState& state = source.state;
    if (traits.family != Family::Surface || traits.feathers || traits.eyeOffset) return Layer::Blended;
    const bool replaces = !state.blends() && state.depthWrite && state.depthTest;
    if (state.polygonOffset > 0 && (!replaces || source.sortKey > skySortKey)) return Layer::Decal;
    if (!replaces) return Layer::Blended;
    const bool isPlain = state.alphaTest == assets::AlphaTest::None && state.cull == assets::Cull::Back &&
                         state.polygonOffset == 0 && !traits.waves;
    return isPlain ? Layer::Solid : Layer::Opaque;
}

bool wavesOn(Geometry geometry, const Traits& traits) {
    return traits.waves && (geometry == Geometry::Rigid || geometry == Geometry::Skinned);
}

uint32_t tilingOf(const PipelineKey& key, const assets::RenderState& state) {
    using enum BlendFactor;
    const bool screens = key.source == InverseDestinationColour;
    if (key.geometry != Geometry::SceneQuad || key.family != Family::Surface || key.detailMap ||
        key.falloff == Falloff::ByDistance || (key.source != One && key.source != SourceAlpha && !screens) ||
        (key.destination != One && key.destination != InverseSourceAlpha))
        return 0;
    const auto bit = [](bool holds, uint32_t flag) { return holds ? flag : 0; };
    return TiledLook::isTiled | bit(key.alphaUse == AlphaUse::Premultiplied, TiledLook::premultiplies) |
           bit(key.source == SourceAlpha, TiledLook::scalesByAlpha) |
           bit(key.destination == One, TiledLook::adds) | bit(screens, TiledLook::screens) |
           bit(key.feathers, TiledLook::feathers) | bit(key.fogged, TiledLook::fogged) |
           bit(key.falloff == Falloff::ByAngle, TiledLook::fallsOff) |
           bit(key.eyeOffset, TiledLook::eyeOffset) |
           bit(key.directLight == DirectLight::Sun, TiledLook::takesSun) |
           bit(key.shade != LiveShade::None, TiledLook::takesLiveSun) |
           bit(state.depthTest, TiledLook::testsDepth);
}

// The sieve must know where each triangle will lie, and at what depth.
uint32_t siftingOf(const Technique& technique, Geometry geometry) {
    const assets::RenderState& state = technique.state;
    if (geometry > Geometry::Skinned ||
        (technique.layer != Layer::Solid && technique.layer != Layer::Opaque) || state.polygonOffset != 0 ||
        technique.material->traits.waves)
        return 0;
    return SiftedDraw::isSifted | (geometry == Geometry::World ? SiftedDraw::ofWorld : 0) |
           (geometry == Geometry::Skinned ? SiftedDraw::skinned : 0) |
           (state.cull == assets::Cull::Back ? SiftedDraw::cullsBack : 0) |
           (state.cull == assets::Cull::Front ? SiftedDraw::cullsFront : 0);
}

assets::Material plainColour() {
    return {.shading = assets::Shading::Unlit,
            .state = {.source = BlendFactor::SourceAlpha,
                      .destination = BlendFactor::InverseSourceAlpha,
                      .depthWrite = false},
            .sortKey = 48,
            .colourMap = {"$white"}};
}

}  // namespace

Materials::Materials(const assets::Library& library, Uploader& uploader, Pipelines& pipelines,
                     const Quality& quality, bool hasProbes)
    : library_{library},
      pipelines_{pipelines},
      quality_{quality},
      hasProbes_{hasProbes},
      textures_{library, uploader},
      neutralTextures_{textures_.request("$gray"), textures_.request("$identitynormalmap"),
                       textures_.request("$black"), textures_.request("$gray")} {
    add({.material = plainColour()});
}

const GpuMaterial& Materials::resolve(const assets::MapMaterial& wanted) {
    // The flags help to choose a stand-in.
    const GpuMaterial*& known =
        byRequest_[fmt::format("{} {} {}", wanted.surfaceFlags, wanted.contents, base::toLower(wanted.name))];
    if (known != nullptr) return *known;
    // A red dot and water need no stand-in for their images.
    const auto* real = library_.find<assets::Material>(wanted.name);
    const Family family = real != nullptr ? traitsOf(*real).family : Family::Surface;
    known = &add(family == Family::ReflexSight || family == Family::Water
                     ? assets::ResolvedMaterial{.material = *real}
                     : assets::resolveMaterial(library_, wanted));
    return *known;
}

const GpuMaterial& Materials::add(assets::ResolvedMaterial resolved) {
    const Traits traits = traitsOf(resolved.material);
    GpuMaterial material{.index = static_cast<uint32_t>(materials_.size()),
                         .source = std::move(resolved.material),
                         .traits = traits,
                         .repeatInches = resolved.repeatInches,
                         .textures = neutralTextures_};
    assets::Material& source = material.source;
    material.layer = layerOf(source, traits);
    material.constants = materialConstants(source, traits);
    if (traits.family == Family::Water) {
        // Its colour map is a placeholder, and the game works its waves out.
        source.colourMap = source.normalMap = source.specularMap = source.detailMap = {};
        if (!waves_) waves_ = textures_.add(waveSlopes());
        material.textures[ColourSlot] = *waves_;
    }
    if (!quality_.shine) source.specularMap = {};
    const auto wanted = texturesOf(source);
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (material.isDrawn() && !wanted[i]->image.empty())
            material.textures[i] = textures_.request(wanted[i]->image);
    }
    return materials_.emplace_back(std::move(material));
}

Technique Materials::technique(const GpuMaterial& material, Geometry geometry, DirectLight light,
                               bool hasLightmap) {
    const Traits& traits = material.traits;
    const bool isQuad = geometry == Geometry::SceneQuad || geometry == Geometry::HudQuad;
    Technique technique{.material = &material,
                        .state = stateOf(material.source, traits, geometry),
                        .layer = isQuad ? Layer::Blended : material.layer};
    if (technique.layer == Layer::Opaque || technique.layer == Layer::Unseen)
        requestDepth(technique, geometry);
    if (technique.layer == Layer::Unseen) return technique;

    PipelineKey key{.geometry = geometry,
                    .alphaUse = alphaUseOf(technique.state),
                    .detailMap = hasMap(material, DetailSlot),
                    .masksDetail = traits.masksDetail && hasMap(material, DetailSlot),
                    .alphaTest = technique.state.alphaTest != assets::AlphaTest::None,
                    .source = technique.state.source,
                    .destination = technique.state.destination};
    if (geometry != Geometry::HudQuad) {
        // Only a gun has an axis for a red dot to lie on.
        if (traits.family != Family::ReflexSight || (!isQuad && geometry != Geometry::World))
            key.family = traits.family;
        key.falloff = traits.falloff;
        key.feathers = traits.feathers;
        key.eyeOffset = traits.eyeOffset;
        key.fogged = traits.fogged;
        key.waves = wavesOn(geometry, traits);
        // What multiplies the picture would apply its light a second time.
        const bool multiplies =
            key.alphaUse == AlphaUse::FadesToWhite || key.alphaUse == AlphaUse::FadesToGrey;
        technique.lit = key.family == Family::Water ? geometry == Geometry::World && hasLightmap
                                                    : key.family == Family::Surface &&
                                                          material.source.shading != assets::Shading::Unlit &&
                                                          !multiplies && key.falloff == Falloff::None;
    }
    if (technique.lit) addLight(material, technique.layer, light, key);
    if (key.family == Family::Water && hasProbes_) key.specular = Specular::ReflectsProbe;
    technique.pipelines[0] = pipelines_.request(key);
    if (quality_.tilesSprites) technique.tiling = tilingOf(key, technique.state);
    technique.sifting = siftingOf(technique, geometry);
    return technique;
}

void Materials::addLight(const GpuMaterial& material, Layer layer, DirectLight light,
                         PipelineKey& key) const {
    if (material.traits.takesDirectLight) key.directLight = light;
    // A quad brings its ambient light as its colour, and looks the sun up at its corners.
    if (key.geometry == Geometry::SceneQuad) {
        if (quality_.shadowSize > 0 && quality_.tracing == Tracing::Off) key.shade = LiveShade::Screen;
        return;
    }
    key.lighting = key.geometry == Geometry::World ? Lighting::Lightmap : Lighting::Grid;
    if (quality_.shadesScreen() && layer != Layer::Blended)
        key.shade = quality_.tracing != Tracing::Off ? LiveShade::Traced : LiveShade::Screen;
    key.normalMap = hasMap(material, NormalSlot);
    if (hasMap(material, SpecularSlot))
        key.specular = hasProbes_ ? Specular::ReflectsProbe : Specular::ReflectsAmbient;
}

void Materials::requestDepth(Technique& technique, Geometry geometry) {
    if (!quality_.shadesScreen()) return;
    const bool hasHoles =
        technique.layer == Layer::Opaque && technique.state.alphaTest != assets::AlphaTest::None;
    for (const Output output : {Output::Depth, Output::Shadow, Output::Motion}) {
        if (output == Output::Motion && (!quality_.temporal || geometry > Geometry::Skinned)) continue;
        // Only multisampling tells a shadow from the depth.
        const bool isAsDepth = output == Output::Shadow && quality_.samples == 1;
        technique.pipelines[static_cast<size_t>(output)] =
            pipelines_.request({.geometry = geometry,
                                .output = isAsDepth ? Output::Depth : output,
                                .alphaTest = hasHoles,
                                .waves = wavesOn(geometry, technique.material->traits)});
    }
}

Technique Materials::solidTechnique(Geometry geometry) {
    Technique technique{.material = &white(), .layer = Layer::Solid};
    technique.sifting = siftingOf(technique, geometry);
    requestDepth(technique, geometry);
    return technique;
}

Technique Materials::reticleTechnique(const GpuMaterial& material) {
    assets::RenderState state = stateOf(material.source, material.traits, Geometry::HudQuad);
    state.depthTest = true;
    const PipelineKey key{.geometry = Geometry::SceneQuad,
                          .alphaUse = alphaUseOf(state),
                          .source = state.source,
                          .destination = state.destination};
    return {&material, {pipelines_.request(key)}, state};
}

Technique Materials::maskTechnique(bool black) {
    const PipelineKey key{.geometry = Geometry::SceneQuad,
                          .source = BlendFactor::Zero,
                          .destination = black ? BlendFactor::Zero : BlendFactor::One};
    Technique technique{&white(), {pipelines_.request(key)}, {.cull = assets::Cull::None}, Layer::Opaque};
    requestDepth(technique, Geometry::SceneQuad);
    return technique;
}

Technique Materials::skyTechnique() {
    return {&white(),
            {pipelines_.request({.geometry = Geometry::Sky})},
            {.cull = assets::Cull::None, .depthWrite = false},
            Layer::Decal};
}

void Materials::foreseeModels() {
    const TextureId some = white().textures[ColourSlot];
    const std::array<assets::RenderState, 3> states{{
        {.cull = assets::Cull::None},
        {.alphaTest = assets::AlphaTest::AtLeastHalf},
        {.destination = BlendFactor::InverseSourceAlpha,
         .alphaTest = assets::AlphaTest::AboveZero,
         .depthWrite = false},
    }};
    for (const Geometry geometry : {Geometry::Rigid, Geometry::Skinned}) {
        const auto foresee = [&](GpuMaterial material) {
            material.layer = layerOf(material.source, material.traits);
            technique(material, geometry, DirectLight::Sun);
        };
        foresee({.traits = {.family = Family::ReflexSight}, .textures = neutralTextures_});
        for (const assets::RenderState& state : states) {
            foresee({.source = {.shading = assets::Shading::Unlit, .state = state},
                     .textures = neutralTextures_});
            for (uint32_t maps = 0; maps < 8; ++maps) {
                std::array textures = neutralTextures_;
                for (const size_t slot : {NormalSlot, SpecularSlot, DetailSlot}) {
                    if ((maps << 1 >> slot & 1) != 0 && (slot != SpecularSlot || quality_.shine))
                        textures[slot] = some;
                }
                for (const bool masks : {false, true})
                    foresee(
                        {.source = {.state = state}, .traits = {.masksDetail = masks}, .textures = textures});
            }
        }
    }
}

void Materials::finishLoading(base::Jobs& jobs, const Bindings& bindings, DescriptorSets& sets) {
    textures_.loadRequested(jobs);
    for (; finished_ < materials_.size(); ++finished_) {
        GpuMaterial& material = materials_[finished_];
        const auto wanted = texturesOf(material.source);
        std::array<BoundTexture, texturesPerSet> bound{};
        for (size_t i = 0; i < bound.size(); ++i) {
            bound[i] = {textures_.view(material.textures[i], neutralTextures_[i]),
                        bindings.materialSampler(wanted[i]->clampU, wanted[i]->clampV,
                                                 i == ColourSlot && !material.traits.feathers)};
        }
        material.set = sets.forTextures(bound);
        material.colourMap = bound[ColourSlot];
    }
}

}  // namespace oiw::render

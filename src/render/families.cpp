#include "render/families.h"

#include "base/text.h"

namespace oiw::render {

Traits traitsOf(const assets::Material& material) {
    Traits traits;
    if (material.shading == assets::Shading::Water) traits.family = Family::Water;
    const std::string name = base::toLower(material.techniqueSet);
    for (const std::string_view word : base::split(std::string_view{name}.substr(name.rfind('/') + 1), '_')) {
        if (word == "reflexsight") traits.family = Family::ReflexSight;
        if (word == "distortion") traits.family = Family::Distortion;
        if (word == "falloff") traits.falloff = Falloff::ByAngle;
        if (word == "distfalloff") traits.falloff = Falloff::ByDistance;
        if (word == "zfeather") traits.feathers = true;
        if (word == "eyeoffset") traits.eyeOffset = true;
        if (word == "flag") traits.waves = true;
        if (word == "clrdtl") traits.masksDetail = true;
        if (word == "nofog") traits.fogged = false;
        if (word == "ambient") traits.takesDirectLight = false;
        if (word == "shadowcaster") traits.onlyCastsShadow = true;
    }
    return traits;
}

assets::RenderState stateOf(const assets::Material& material, const Traits& traits, Geometry geometry) {
    using enum assets::BlendFactor;
    assets::RenderState state = material.state;
    if (geometry == Geometry::HudQuad) {
        return {.source = state.blends() ? state.source : SourceAlpha,
                .destination = state.blends() ? state.destination : InverseSourceAlpha,
                .cull = assets::Cull::None,
                .depthWrite = false,
                .depthTest = false};
    }
    // These lay their own light over what is behind them, whatever the material's state says.
    if (traits.family != Family::Surface) {
        state = {.source = traits.family == Family::Distortion ? SourceAlpha : One,
                 .destination = InverseSourceAlpha,
                 .cull = state.cull,
                 .depthWrite = false};
    }
    if (geometry == Geometry::SceneQuad) {
        state.cull = assets::Cull::None;
        state.polygonOffset = 3;  // over the map's own decals
    }
    return state;
}

AlphaUse alphaUseOf(const assets::RenderState& state) {
    using enum assets::BlendFactor;
    if (state.blends() && (state.source == One || state.source == InverseDestinationColour))
        return AlphaUse::Premultiplied;
    if (state.source == DestinationColour && state.destination == SourceColour) return AlphaUse::FadesToGrey;
    const bool multiplies = (state.source == Zero && state.destination == SourceColour) ||
                            (state.source == DestinationColour && state.destination == Zero);
    return multiplies ? AlphaUse::FadesToWhite : AlphaUse::Straight;
}

}  // namespace oiw::render

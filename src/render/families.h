// What the name of a material's technique set says about how it is drawn. The name is words joined by
// underscores, as in "mc_effect_zfeather_falloff_add_nofog". Unknown words say nothing, so an unknown set is
// drawn by its shading, maps and state alone.
#pragma once

#include "render/pipeline_key.h"

namespace oiw::render {

struct Traits {
    Family family = Family::Surface;
    Falloff falloff = Falloff::None;
    bool feathers = false;
    bool eyeOffset = false;
    bool waves = false;        // a flag
    bool masksDetail = false;  // by the colour map's alpha
    bool fogged = true;
    bool takesDirectLight = true;  // foliage does not
    bool onlyCastsShadow = false;
};

Traits traitsOf(const assets::Material& material);

// The state that it is drawn with, on that kind of geometry.
assets::RenderState stateOf(const assets::Material& material, const Traits& traits, Geometry geometry);

// CoD4's state bits assume shaders that prepare their colour for the blend.
AlphaUse alphaUseOf(const assets::RenderState& state);

}  // namespace oiw::render

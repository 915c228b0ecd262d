// All that tells one pipeline from another. Culling, depth state and polygon offset are dynamic state, so
// they need no pipelines of their own.
#pragma once

#include <cstdint>

#include "assets/material.h"

namespace oiw::render {

// Which vertex shader, vertex layout and target.
enum class Geometry : uint8_t { World, Rigid, Skinned, SceneQuad, HudQuad, Sky, Lens };

// The values of these four are repeated in shaders/surface.frag.
enum class Lighting : uint8_t { Unlit, Lightmap, Grid };
enum class DirectLight : uint8_t { None, Sun, Local };
enum class Specular : uint8_t { Matte, ReflectsProbe, ReflectsAmbient };
enum class AlphaUse : uint8_t { Straight, Premultiplied, FadesToWhite };

struct PipelineKey {
    Geometry geometry = Geometry::World;
    Lighting lighting = Lighting::Unlit;
    DirectLight directLight = DirectLight::None;
    Specular specular = Specular::Matte;
    AlphaUse alphaUse = AlphaUse::Straight;
    bool normalMap = false;
    bool detailMap = false;
    bool alphaTest = false;
    bool reflexSight = false;
    assets::BlendFactor source = assets::BlendFactor::One;
    assets::BlendFactor destination = assets::BlendFactor::Zero;

    bool operator==(const PipelineKey&) const = default;
};

enum class PipelineId : uint32_t {};

}  // namespace oiw::render

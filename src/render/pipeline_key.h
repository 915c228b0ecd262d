// All that tells one pipeline from another. Culling, depth state and polygon offset are dynamic state, so
// they need no pipelines of their own.
#pragma once

#include <cstdint>

#include "assets/material.h"

namespace oiw::render {

// Which vertex shader and vertex layout.
enum class Geometry : uint8_t { World, Rigid, Skinned, SceneQuad, HudQuad, Sky };
// Which fragment shader.
enum class Family : uint8_t { Surface, ReflexSight, Water, Distortion };
// What is drawn into. Motion is the depth, and with it how far each pixel has come since the last frame.
enum class Output : uint8_t { Colour, Depth, Shadow, Motion };

// The values of these are repeated in shaders/interface.glsl.
enum class Lighting : uint8_t { Unlit, Lightmap, Grid };
enum class DirectLight : uint8_t { None, Sun, Local };
enum class Specular : uint8_t { Matte, ReflectsProbe, ReflectsAmbient };
enum class AlphaUse : uint8_t { Straight, Premultiplied, FadesToWhite, FadesToGrey };
enum class Falloff : uint8_t { None, ByAngle, ByDistance };
enum class LiveShade : uint8_t { None, Screen, Traced };

struct PipelineKey {
    Geometry geometry = Geometry::World;
    Family family = Family::Surface;
    Output output = Output::Colour;
    Lighting lighting = Lighting::Unlit;
    DirectLight directLight = DirectLight::None;
    Specular specular = Specular::Matte;
    AlphaUse alphaUse = AlphaUse::Straight;
    Falloff falloff = Falloff::None;
    LiveShade shade = LiveShade::None;
    bool normalMap = false;
    bool detailMap = false;
    bool masksDetail = false;
    bool alphaTest = false;
    bool feathers = false;
    bool eyeOffset = false;
    bool fogged = false;
    bool waves = false;
    assets::BlendFactor source = assets::BlendFactor::One;
    assets::BlendFactor destination = assets::BlendFactor::Zero;

    bool operator==(const PipelineKey&) const = default;
};

enum class PipelineId : uint32_t {};

}  // namespace oiw::render

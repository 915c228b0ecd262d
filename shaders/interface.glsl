// What a draw's shaders are given. src/render/shader_data.h is the same from the other side.

#include "view.glsl"

#include "frame.glsl"

layout(push_constant) uniform Constants {
    // The material.
    vec4 tint;
    // Fresnel minimum, maximum and power, and the strength of a light's glint. For a falloff, its figures.
    vec4 environment;
    vec2 detailScale;  // or that of a distortion
    vec2 alphaRange;   // the alpha test passes from x up to, but not including, y
    uint falloffBegin;
    uint falloffEnd;
    float featherRate;  // one over the inches
    float eyeOffset;

    // A batch of world surfaces.
    vec3 lightOrigin;
    float lightInverseRadius;
    vec3 lightColour;
    float probe;  // for water
    vec3 spotDirection;
    float spotExponent;
    vec2 spotRamp;  // scale and bias that take a cosine to 0 at the cone's edge and 1 inside it
    vec2 uvScale;
} constants;

// The values are those of the enums in src/render/pipeline_key.h.
const uint unlit = 0, byLightmap = 1, byGrid = 2;
const uint noLight = 0, sun = 1, localLight = 2;
const uint matte = 0, reflectsProbe = 1, reflectsAmbient = 2;
const uint straight = 0, premultiplied = 1, fadesToWhite = 2, fadesToGrey = 3;
const uint noFalloff = 0, byAngle = 1, byDistance = 2;
const uint unshaded = 0, screenShaded = 1, traced = 2;

layout(constant_id = 0) const uint lighting = unlit;
layout(constant_id = 1) const uint directLight = noLight;
layout(constant_id = 2) const uint specular = matte;
layout(constant_id = 3) const uint alphaUse = straight;
layout(constant_id = 4) const uint falloff = noFalloff;
layout(constant_id = 5) const uint shading = unshaded;
layout(constant_id = 6) const bool hasNormalMap = false;
layout(constant_id = 7) const bool hasDetailMap = false;
layout(constant_id = 8) const bool testsAlpha = false;
layout(constant_id = 9) const bool feathers = false;
layout(constant_id = 10) const bool hasEyeOffset = false;
layout(constant_id = 11) const bool isFogged = false;
layout(constant_id = 12) const bool addsToPicture = false;
layout(constant_id = 13) const bool isReflexSight = false;
// False for the HUD, and for a factor that multiplies the scene.
layout(constant_id = 14) const bool writesScene = false;
layout(constant_id = 15) const bool waves = false;
layout(constant_id = 16) const bool masksDetail = false;
layout(constant_id = 17) const bool tracksMotion = false;

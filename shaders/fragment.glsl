// What all the fragment shaders of surfaces share.

#define VARYING in
#include "interface.glsl"
#include "varyings.glsl"

layout(set = 1, binding = 0) uniform sampler2D primaryLightmap;
layout(set = 1, binding = 1) uniform sampler2D secondaryLightmap;
layout(set = 1, binding = 2) uniform samplerCubeArray probes;
layout(set = 1, binding = 3) uniform samplerCube sky;

layout(set = 2, binding = 0) uniform sampler2D colourMap;
layout(set = 2, binding = 1) uniform sampler2D normalMap;
layout(set = 2, binding = 2) uniform sampler2D specularMap;
layout(set = 2, binding = 3) uniform sampler2D detailMap;

layout(set = 3, binding = 0) uniform sampler2D shadeImage;  // see shade.comp
layout(set = 3, binding = 1) uniform sampler2D tracedImage;
layout(set = 3, binding = 2) uniform sampler2D depthImage;  // these two only for what blends
layout(set = 3, binding = 3) uniform sampler2D behindImage;

bool failsAlphaTest(float alpha) {
    return alpha < constants.alphaRange.x || alpha >= constants.alphaRange.y;
}

// The inches from this fragment to the opaque surface behind it.
float gapBehind() {
    return distanceOf(texelFetch(depthImage, ivec2(gl_FragCoord.xy), 0).r) - 1 / gl_FragCoord.w;
}

// Fades a sprite where it would cut a surface or the near plane. No wall is in the way of the gun's own.
float feathering() {
    if (isFirstPerson(gl_FragCoord.z)) return 1;
    return clamp(min(gapBehind(), 1 / gl_FragCoord.w) * constants.featherRate, 0, 1);
}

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

// Smoke has no fine detail to gain.
vec4 colourHere() {
    return texture(colourMap, uv.xy, feathers ? 0 : -view.jitter.w);
}

bool failsAlphaTest(float alpha) {
    return alpha < constants.alphaRange.x || alpha >= constants.alphaRange.y;
}

// The inches from this fragment to the opaque surface behind it. One fragment of smoke may cover 2x2 pixels, of which
// the depth test hides the near ones anyway, so the farthest counts.
float gapBehind() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 depths = vec4(texelFetch(depthImage, pixel, 0).r, texelFetch(depthImage, pixel & ~1, 0).r,
                       texelFetch(depthImage, ivec2(pixel.x & ~1, pixel.y), 0).r,
                       texelFetch(depthImage, ivec2(pixel.x, pixel.y & ~1), 0).r);
    return distanceOf(min(min(depths.x, depths.y), min(depths.z, depths.w))) - 1 / gl_FragCoord.w;
}

// Fades a sprite where it would cut a surface or the near plane. No wall is in the way of the gun's own.
float feathering() {
    if (isFirstPerson(gl_FragCoord.z)) return 1;
    return clamp(min(gapBehind(), 1 / gl_FragCoord.w) * constants.featherRate, 0, 1);
}

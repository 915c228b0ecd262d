#version 450
// All of a pixel's light that its depth decides, so that the surface's own shader needs one read for it:
//
//   red    how visible the sun is          blue   what ambient occlusion leaves
//   green  how far red is to be believed   alpha  bit n: point light n or n + 8 reaches it

#include "kernel.glsl"

#include "depth.glsl"
#include "shadows.glsl"

layout(push_constant) uniform Constants {
    ivec4 area;
    int shadowTaps;
    bool hasOcclusion;
    bool hasTracedSun;
    bool hasTracedAmbient;
    bool writesAmbient;
};
layout(set = 3, binding = 1) uniform sampler2D occlusionImage;
layout(set = 3, binding = 2) uniform sampler2D tracedSunImage;
layout(set = 3, binding = 3) uniform sampler2D tracedAmbientImage;
layout(set = 3, binding = 6, rgba8) uniform writeonly image2D result;
layout(set = 3, binding = 7, rgba16f) uniform writeonly image2D ambientResult;

// Averages 4 by 4 texels of a half-size image, but only those on this pixel's surface.
vec3 enlarged(sampler2D image, ivec2 pixel, Point point, float otherwise) {
    ivec4 smallArea = ivec4((area.xy + 1) / 2, (area.xy + area.zw + 1) / 2 - (area.xy + 1) / 2);
    vec4 sum = vec4(vec3(otherwise), 1) * 0.02;
    for (int tap = 0; tap < 16; ++tap) {
        ivec2 small = keptInside(smallArea, (pixel >> 1) + ivec2(tap & 3, tap >> 2) - 1);
        vec4 texel = texelFetch(image, small, 0);
        sum += vec4(texel.rgb, 1) * inPlane(point, positionAt(small * 2, texel.a, point.isFirstPerson));
    }
    return sum.rgb / sum.a;
}

// Each square of 3 by 3 pixels has aimed its rays at nine different parts of the sun.
float tracedSun(ivec2 pixel, Point point) {
    vec2 sum = vec2(0);
    for (int tap = 0; tap < 9; ++tap) {
        ivec2 other = keptInside(area, pixel + ivec2(tap % 3, tap / 3) - 1);
        float weight = inPlane(point, positionAt(other, distanceOf(depthAt(other)), point.isFirstPerson));
        sum += vec2(texelFetch(tracedSunImage, other, 0).r, 1) * weight;
    }
    return sum.x / max(sum.y, 1e-6);
}

uint lightsReaching(vec3 position) {
    uint bits = 0;
    for (uint i = 0; i < view.lightCount; ++i) {
        if (distance(view.lights[i].place.xyz, position) * view.lights[i].place.w < 1) bits |= 1u << (i & 7);
    }
    return bits;
}

void main() {
    ivec2 pixel;
    if (!findPixel(area, pixel)) return;
    Point point = pointAt(pixel);
    vec4 shade = vec4(1, 0, 1, 0);
    vec3 ambient = vec3(0);
    if (!point.isSky) {
        // The gun's owner stands in the moving shadows, and would always darken it.
        shade.rg = liveSun(litAt(point), point.facing, shadowTaps, !point.isFirstPerson);
        if (hasTracedSun) shade.rg = vec2(mix(1, shade.r, shade.g) * tracedSun(pixel, point), 1);
        if (hasOcclusion) shade.b = enlarged(occlusionImage, pixel, point, 1).r;
        shade.a = lightsReaching(point.position) / 255.0;
        if (hasTracedAmbient) ambient = sqrt(enlarged(tracedAmbientImage, pixel, point, 0)) * shade.b;
    }
    imageStore(result, pixel, shade);
    if (writesAmbient) imageStore(ambientResult, pixel, vec4(ambient, 1));
}

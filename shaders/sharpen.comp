#version 450
// Puts a history back into the scene, with the sharpness that averaging took from it.

#include "kernel.glsl"

#include "history.glsl"

layout(set = 3, binding = 0) uniform sampler2D colours;
layout(set = 3, binding = 1) uniform sampler2D depthImage;
layout(set = 3, binding = 6, rgb10_a2) uniform writeonly image2D scene;

const float strength = 0.35;
const float overshoot = 0.1;

vec3 colourAt(ivec2 pixel) {
    return fromLumaChroma(texelFetch(colours, keptInside(area, pixel), 0).rgb);
}

void main() {
    ivec2 pixel;
    if (!findOwnPixel(pixel)) return;
    // No reticle will cover what a scope's mask does, so the rim stays there.
    if (isScope && isFirstPerson(texelFetch(depthImage, pixel, 0).r)) return;
    vec3 colour = colourAt(pixel);
    vec3 least = colour;
    vec3 most = colour;
    vec3 mean = vec3(0);
    const ivec2 sides[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int side = 0; side < 4; ++side) {
        vec3 beside = colourAt(pixel + sides[side]);
        least = min(least, beside);
        most = max(most, beside);
        mean += beside / 4;
    }
    // It keeps close to its neighbours' range, so that edges get no halo.
    vec3 give = (most - least) * overshoot;
    imageStore(scene, pixel, vec4(clamp(colour + (colour - mean) * strength, least - give, most + give), 1));
}

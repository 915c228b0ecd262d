#version 450
// What glows, at a quarter of the size: all above the vision's cutoff, and all that is brighter than white.

#include "kernel.glsl"

#include "film.glsl"

layout(set = 3, binding = 6, rgba16f) uniform writeonly image2D result;

void main() {
    ivec2 small;
    if (!findPixel(grading.area, small)) return;
    vec3 sum = vec3(0);
    for (int tap = 0; tap < 4; ++tap) {
        vec3 light = exposed(sampleInside(scene, ivec4(view.area), small * 4 + ivec2(tap & 1, tap >> 1) * 2 + 1));
        vec3 colour = developed(light);
        float excess = (luminance(min(light, 1)) - grading.glowCutoff) / (1 - grading.glowCutoff);
        sum += mix(colour, vec3(luminance(colour)), grading.glowDesaturation) * (max(excess, 0) * grading.glowIntensity);
        sum += colour * (max(max(light.r, max(light.g, light.b)) - 1, 0) * grading.bloom);
    }
    imageStore(result, small, vec4(sum / 4, 1));
}

#version 450
// Measures a view for src/render/eye.h: its brightness, and how much of the sun shows. It runs as one group.

#include "kernel.glsl"

layout(push_constant) uniform Constants {
    ivec4 group;
    vec2 sunPixel;
    uint eye;
};
layout(set = 3, binding = 0) uniform sampler2D scene;
layout(set = 3, binding = 1) uniform sampler2D depthImage;
layout(set = 3, binding = 8, std430) writeonly buffer Readings { vec2 readings[]; };

const float sunSize = 0.03;  // of the view's height

shared vec3 sums[64];

void main() {
    ivec4 area = ivec4(view.area);
    vec3 sum = vec3(0);
    for (int tap = 0; tap < 16; ++tap) {
        vec2 place = (gl_LocalInvocationID.xy * 4 + ivec2(tap & 3, tap >> 2) + 0.5) / 32;
        float weight = max(1.1 - 2 * distance(place, vec2(0.5)), 0.1);  // the middle matters most
        float brightness = luminance(sampleInside(scene, area, area.xy + place * area.zw).rgb) * sceneRange;
        sum.xy += vec2(brightness, 1) * weight;
    }
    ivec2 nearSun = ivec2(floor(sunPixel + (vec2(gl_LocalInvocationID.xy) - 3.5) / 8 * sunSize * area.w));
    if (nearSun == keptInside(area, nearSun) && texelFetch(depthImage, nearSun, 0).r == 0) sum.z = 1;

    sums[gl_LocalInvocationIndex] = sum;
    barrier();
    if (gl_LocalInvocationIndex != 0) return;
    for (int i = 1; i < 64; ++i) sum += sums[i];
    readings[eye] = vec2(sum.x / sum.y, sum.z / 64);
}

#version 450
// The farthest depth in each square of 4 pixels across, and of 32, for sieve.comp. The area starts at a group's corner.

#include "kernel.glsl"

layout(push_constant) uniform Constants { ivec4 area; };
layout(set = 3, binding = 0) uniform sampler2D depthImage;
layout(set = 3, binding = 6, r32f) uniform writeonly image2D fine;
layout(set = 3, binding = 7, r32f) uniform writeonly image2D coarse;

shared uint farthestOfGroup;  // the bits of positive floats sort as they do

void main() {
    if (gl_LocalInvocationIndex == 0) farthestOfGroup = floatBitsToUint(1);
    barrier();
    ivec2 small = area.xy + ivec2(gl_GlobalInvocationID.xy);
    ivec2 last = textureSize(depthImage, 0) - 1;
    float farthest = 1;
    for (int tap = 0; tap < 16; ++tap)
        farthest = min(farthest, texelFetch(depthImage, min(small * 4 + ivec2(tap & 3, tap >> 2), last), 0).r);
    if (all(lessThanEqual(small * 4, last))) imageStore(fine, small, vec4(farthest));
    atomicMin(farthestOfGroup, floatBitsToUint(max(farthest, 0)));
    barrier();
    if (gl_LocalInvocationIndex == 0) imageStore(coarse, small / 8, vec4(uintBitsToFloat(farthestOfGroup)));
}

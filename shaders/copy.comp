#version 450
// Keeps the opaque scene for distortions to read while they draw over it, and for temporal.comp.

#include "kernel.glsl"

layout(push_constant) uniform Constants { ivec4 area; };
layout(set = 3, binding = 0) uniform sampler2D scene;
layout(set = 3, binding = 6, rgba16f) uniform writeonly image2D result;

void main() {
    ivec2 pixel;
    if (findPixel(area, pixel)) imageStore(result, pixel, texelFetch(scene, pixel, 0));
}

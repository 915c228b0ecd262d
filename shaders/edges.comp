#version 450
// The first step of smoothing: red marks an edge on a pixel's left, and green one above it.

#include "kernel.glsl"

layout(push_constant) uniform Constants { ivec4 area; };
layout(set = 3, binding = 0) uniform sampler2D source;
layout(set = 3, binding = 6, rgba8) uniform writeonly image2D result;

const float leastContrast = 0.06;

vec3 colourAt(ivec2 pixel) {
    return texelFetch(source, keptInside(area, pixel), 0).rgb;
}

float contrast(vec3 a, vec3 b) {
    vec3 difference = abs(a - b);
    return max(difference.r, max(difference.g, difference.b));
}

void main() {
    ivec2 pixel;
    if (!findPixel(area, pixel)) return;
    vec3 own = colourAt(pixel);
    vec3 left = colourAt(pixel - ivec2(1, 0));
    vec3 above = colourAt(pixel - ivec2(0, 1));
    vec2 steps = vec2(contrast(own, left), contrast(own, above));
    vec2 edges = step(leastContrast, steps);
    if (edges != vec2(0)) {
        // The eye does not see an edge beside one that is twice as strong.
        vec2 nearby = max(vec2(contrast(own, colourAt(pixel + ivec2(1, 0))), contrast(own, colourAt(pixel + ivec2(0, 1)))),
                          vec2(contrast(left, colourAt(pixel - ivec2(2, 0))), contrast(above, colourAt(pixel - ivec2(0, 2)))));
        nearby = max(nearby, steps);
        edges *= step(max(nearby.x, nearby.y), 2 * steps);
    }
    imageStore(result, pixel, vec4(edges, 0, 0));
}

#version 450
// Blurs traced light along its surface. Each round doubles the spacing of the taps.

#include "kernel.glsl"

#include "depth.glsl"

layout(push_constant) uniform Constants {
    ivec4 area;
    int spacing;
};
layout(set = 3, binding = 1) uniform sampler2D source;
layout(set = 3, binding = 2) uniform sampler2D guide;
layout(set = 3, binding = 6, rgba16f) uniform writeonly image2D result;

void main() {
    ivec2 small;
    if (!findPixel(area, small)) return;
    vec4 own = texelFetch(guide, small, 0);
    Point point = Point(positionAt(small * 2, abs(own.w), own.w < 0), own.xyz, abs(own.w), false, own.w < 0);
    vec4 sum = vec4(texelFetch(source, small, 0).rgb, 1) * 1e-3;
    for (int tap = 0; tap < 25; ++tap) {
        ivec2 offset = ivec2(tap % 5, tap / 5) - 2;
        ivec2 other = keptInside(area, small + offset * spacing);
        vec4 seen = texelFetch(guide, other, 0);
        float weight = exp(-0.25 * dot(offset, offset)) * smoothstep(0.6, 0.95, dot(seen.xyz, own.xyz)) *
                       inPlane(point, positionAt(other * 2, abs(seen.w), own.w < 0));
        sum += vec4(texelFetch(source, other, 0).rgb, 1) * weight;
    }
    imageStore(result, small, vec4(sum.rgb / sum.a, point.range));
}

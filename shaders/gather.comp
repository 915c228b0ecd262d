#version 450
// Averages a point's traced light over the frames in which it was seen. Alpha counts them.

#include "kernel.glsl"

#include "depth.glsl"

layout(push_constant) uniform Constants {
    ivec4 area;
    vec4 lastClipX;  // take a position to the last frame's picture
    vec4 lastClipY;
    vec4 lastClipW;
    bool hasPast;
};
layout(set = 3, binding = 1) uniform sampler2D fresh;
layout(set = 3, binding = 2) uniform sampler2D guide;  // a negative range is a first-person thing's
layout(set = 3, binding = 3) uniform sampler2D past;
layout(set = 3, binding = 4) uniform sampler2D pastGuide;
layout(set = 3, binding = 6, rgba16f) uniform writeonly image2D result;

const float longestMemory = 32;
const float gunMemory = 12;  // it is carried from light to light

void main() {
    ivec2 small;
    if (!findPixel(area, small)) return;
    vec4 own = texelFetch(guide, small, 0);
    vec2 then = small;
    float rangeThen = own.w;
    if (own.w > 0) {
        vec4 point = vec4(positionAt(small * 2, own.w, false), 1);
        rangeThen = max(dot(point, lastClipW), 1e-3);
        vec2 place = vec2(dot(point, lastClipX), dot(point, lastClipY)) / rangeThen;
        then = (view.area.xy + view.area.zw * (clamp(place, -2, 2) * 0.5 + 0.5) - 0.5) / 2;
    }

    vec4 sum = vec4(0);
    float total = 0;
    for (int tap = 0; tap < 4 && hasPast; ++tap) {
        ivec2 other = ivec2(floor(then)) + ivec2(tap & 1, tap >> 1);
        if (other != keptInside(area, other)) continue;
        vec4 seen = texelFetch(pastGuide, other, 0);
        if (abs(seen.w - rangeThen) > 0.06 * abs(rangeThen) || dot(seen.xyz, own.xyz) < 0.8) continue;
        vec2 nearness = 1 - abs(then - other);
        sum += texelFetch(past, other, 0) * (nearness.x * nearness.y);
        total += nearness.x * nearness.y;
    }
    vec4 known = total > 0.01 ? sum / total : vec4(0);
    float frames = min(known.a + 1, own.w > 0 ? longestMemory : gunMemory);
    imageStore(result, small, vec4(mix(known.rgb, texelFetch(fresh, small, 0).rgb, 1 / frames), frames));
}

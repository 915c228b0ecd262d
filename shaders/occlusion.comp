#version 450
// Ambient occlusion at half size: how much of the sky above each point the nearby depth image hides.

#include "kernel.glsl"

#include "depth.glsl"
#include "noise.glsl"

layout(push_constant) uniform Constants { ivec4 area; };
layout(set = 3, binding = 6, rgba16f) uniform writeonly image2D result;

const int taps = 12;
const float worldRadius = 30;
const float firstPersonRadius = 2.5;
const float widest = 0.1;  // of the view's height
// The lightmaps hold the broad part already, and facets that meet at a shallow angle stand for a curve.
const float strength = 1.9;
const float leastSine = 0.15;
const float darkest = 0.35;

void main() {
    ivec2 small;
    if (!findPixel(area, small)) return;
    ivec2 pixel = small * 2;
    Point point = pointAt(pixel);
    float hidden = 0;
    if (!point.isSky) {
        float pixelsPerInch = view.area.w / (2 * point.range * (point.isFirstPerson ? view.tangents.w : view.tangents.y));
        float radius = min(point.isFirstPerson ? firstPersonRadius : worldRadius, widest * view.area.w / pixelsPerInch);
        float chance = interleaved(small);
        for (int tap = 0; tap < taps; ++tap) {
            float along = (tap + fract(chance * 4)) / taps;
            vec2 offset = onCircle(chance * 2 * pi + tap * goldenAngle) * (along * radius * pixelsPerInch + 1.5);
            ivec2 other = keptInside(ivec4(view.area), pixel + ivec2(round(offset)));
            float depth = depthAt(other);
            if (isFirstPerson(depth) != point.isFirstPerson) continue;
            vec3 way = positionAt(other, distanceOf(depth), point.isFirstPerson) - point.position;
            float squared = dot(way, way);
            hidden += max(dot(way, point.facing) * inversesqrt(squared + 1e-6) - leastSine, 0) *
                      max(1 - squared / (2 * radius * radius), 0);
        }
    }
    imageStore(result, small, vec4(vec3(max(1 - strength * hidden / taps, darkest)), storedRange(point)));
}

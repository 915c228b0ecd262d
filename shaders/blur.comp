#version 450
// A Gaussian blur along one axis.

#include "kernel.glsl"

layout(push_constant) uniform Constants {
    ivec4 area;
    vec2 deviation;  // in pixels
};
layout(set = 3, binding = 0) uniform sampler2D source;
layout(set = 3, binding = 6, rgba16f) uniform writeonly image2D result;

void main() {
    ivec2 pixel;
    if (!findPixel(area, pixel)) return;
    // Out to three deviations, at most two pixels apart.
    int taps = clamp(int(ceil(1.5 * (deviation.x + deviation.y))), 4, 32);
    vec4 sum = vec4(0);
    for (int tap = -taps; tap <= taps; ++tap) {
        float along = 3.0 * tap / taps;
        sum += vec4(sampleInside(source, area, pixel + 0.5 + deviation * along).rgb, 1) * exp(-0.5 * along * along);
    }
    imageStore(result, pixel, sum / sum.a);
}

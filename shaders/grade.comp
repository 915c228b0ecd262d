#version 450
// The scene's light becomes a picture: exposure, the film, the glow and the sun in the lens.

#include "kernel.glsl"

#include "film.glsl"

layout(set = 3, binding = 1) uniform sampler2D glowImage;
layout(set = 3, binding = 6, rgba8) uniform writeonly image2D result;

// For a map whose flare has no picture: a halo with rays, and ghosts on the line through the view's middle.
vec3 drawnFlare(vec2 point) {
    vec2 offset = (point - grading.flare.xy) / grading.flare.z;
    float away = length(offset);
    float angle = atan(offset.y, offset.x + 1e-6);
    float rays = pow(abs(cos(angle * 3 + 0.4)), 24) + 0.5 * pow(abs(cos(angle * 7 + 1.3)), 12);
    float light = 1.5 * exp(-away * 16) + 0.4 * exp(-away * 3.5) + 0.3 * rays * exp(-away * 5);
    vec3 sum = view.sunColour.rgb / max(luminance(view.sunColour.rgb), 1e-3) * light;

    const vec4 ghosts[3] = {{0.03, 0.07, 0.05, 0.55}, {0.07, 0.045, 0.02, 1.35}, {0.02, 0.03, 0.06, 1.8}};
    vec2 toMiddle = view.area.xy + view.area.zw / 2 - grading.flare.xy;
    for (int i = 0; i < ghosts.length(); ++i) {
        float radius = grading.flare.z * (0.06 + 0.05 * i * i);
        sum += ghosts[i].rgb * (1 - smoothstep(0.7, 1, distance(point, grading.flare.xy + toMiddle * ghosts[i].w) / radius));
    }
    return sum * grading.flare.w;
}

void main() {
    ivec2 pixel;
    if (!findPixel(grading.area, pixel)) return;
    vec3 light = exposed(texelFetch(scene, pixel, 0));
    if (grading.flare.w > 0) light += drawnFlare(pixel + 0.5);
    vec3 colour = developed(light) + grading.glare;
    if (grading.glowIntensity + grading.bloom > 0) {
        ivec4 area = grading.area;
        ivec4 smallArea = ivec4((area.xy + 3) / 4, (area.xy + area.zw + 3) / 4 - (area.xy + 3) / 4);
        colour += min(sampleInside(glowImage, smallArea, (pixel + 0.5) / 4).rgb, 1) * max(1 - colour, 0);
    }
    imageStore(result, pixel, vec4(colour, 1));
}

#version 450
// The lens of a reflex sight. Its dot depends only on the direction of sight, so it lies infinitely far
// along the gun's axis, wherever the eye is.

#include "fragment.glsl"

layout(location = 0) out vec4 result;

const float retailScale = 25;
// As a share of the colour map's width. At retail's scale the glow is a degree across.
const float dotRadius = 0.22;

float brightness(vec4 texel) {
    return max(texel.r, max(texel.g, texel.b)) * texel.a;
}

void main() {
    // For this shader the varyings hold the gun's x and y axes.
    vec3 forward = normalize(normal);
    vec3 left = normalize(tangent.xyz);
    float depth = dot(position, forward);
    vec2 slope = -vec2(dot(position, left), dot(position, cross(forward, left))) / max(depth, 1e-4);
    bool isScaled = constants.detailScale.x > 1;
    vec2 place = slope * (isScaled ? constants.detailScale : vec2(retailScale));

    // A map that has a scale and is dark at its edge shapes the reticle. Any other, or none, gives a dot.
    float drawn = brightness(texture(colourMap, clamp(place + 0.5, 0.02, 0.98)));
    bool isShaped = isScaled && brightness(textureLod(colourMap, vec2(0.02), 0)) < 0.1;
    float heat = isShaped ? drawn : exp2(-3 * dot(place, place) / (dotRadius * dotRadius));
    if (depth <= 0 || max(abs(place.x), abs(place.y)) > 0.5) heat = 0;

    float glow = min(heat * (1.7 + texture(detailMap, uv.xy).g), 1);
    float core = smoothstep(0.6, 1, heat);
    result = vec4(vec3(glow, vec2(0.04 * glow + 0.9 * core)) / sceneRange, glow * 0.9);
}

#version 450
// CoD4's cube maps are indexed by the direction in the world as it is, z up.

#include "view.glsl"

// The sky is seen through a layer of fog this many inches deep, so that its horizon meets the far ground.
const float fogDepth = 300;

layout(set = 1, binding = 3) uniform samplerCube sky;

layout(location = 0) in vec3 direction;
layout(location = 0) out vec4 result;

void main() {
    float range = view.fogRange.x + fogDepth / max(normalize(direction).z, 1e-4);
    result = vec4(mix(view.fogColour.rgb, texture(sky, direction).rgb, clearness(range)) / sceneRange, 1);
}

#version 450
// The map's own surfaces, and its brush models.

#include "vertex.glsl"

layout(location = 0) in vec4 inPosition;  // w: the sign of the binormal, times one more than the probe's layer
layout(location = 1) in vec4 inColour;
layout(location = 2) in vec4 inUv;
layout(location = 3) in vec4 inNormal;
layout(location = 4) in vec4 inTangent;

void main() {
    instance = uint(abs(inPosition.w)) - 1;
    mat3x4 placement = instances[picks[gl_InstanceIndex]].placement;
    uv = vec4(inUv.xy * constants.uvScale, inUv.zw);
    colour = inColour;
    position = vec4(inPosition.xyz, 0) * placement + offsetOf(placement);
    normal = vec4(unpackVector(inNormal), 0) * placement;
    tangent = vec4(vec4(unpackVector(inTangent), 0) * placement, sign(inPosition.w));
    finishVertex();
    if (!tracksMotion) return;
    placement = instances[earlierOf(picks[gl_InstanceIndex])].placement;
    tellMotion(picks[gl_InstanceIndex], vec4(inPosition.xyz, 0) * placement + offsetOf(placement));
}

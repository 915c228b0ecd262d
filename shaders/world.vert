#version 450
// The map's own surfaces, and its brush models.

#define VARYING out
#include "interface.glsl"
#include "varyings.glsl"

layout(location = 0) in vec4 inPosition;  // w: the sign of the binormal
layout(location = 1) in vec4 inColour;
layout(location = 2) in vec4 inUv;
layout(location = 3) in vec4 inNormal;
layout(location = 4) in vec4 inTangent;

void main() {
    instance = gl_InstanceIndex;
    mat3x4 placement = instances[gl_InstanceIndex].placement;
    uv = vec4(inUv.xy * constants.uvScale, inUv.zw);
    colour = inColour;
    position = vec4(inPosition.xyz, 1) * placement;
    normal = vec4(unpackVector(inNormal), 0) * placement;
    tangent = vec4(vec4(unpackVector(inTangent), 0) * placement, inPosition.w);
    gl_Position = project(position);
}

// The part of a model's vertex shader that is the same with and without bones.

#define VARYING out
#include "interface.glsl"
#include "varyings.glsl"

layout(location = 0) in vec4 inPosition;  // w: the sign of the binormal
layout(location = 1) in vec4 inColour;
layout(location = 2) in vec2 inVu;
layout(location = 3) in vec4 inNormal;
layout(location = 4) in vec4 inTangent;

layout(constant_id = 8) const bool isReflexSight = false;

void emitVertex(mat3x4 placement) {
    instance = gl_InstanceIndex;
    uv = vec4(inVu.yx, 0, 0);
    colour = inColour;
    position = vec4(inPosition.xyz, 1) * placement;
    // The placement may carry a scale, which the fragment shader normalises away.
    normal = vec4(unpackVector(inNormal), 0) * placement;
    tangent = vec4(vec4(unpackVector(inTangent), 0) * placement, inPosition.w);
    if (isReflexSight) {
        normal = vec4(1, 0, 0, 0) * placement;
        tangent.xyz = vec4(0, 1, 0, 0) * placement;
    }
    gl_Position = project(position);
}

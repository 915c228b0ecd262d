// The part of a model's vertex shader that is the same with and without bones.

#include "vertex.glsl"

layout(location = 0) in vec4 inPosition;  // w: the sign of the binormal
layout(location = 1) in vec4 inColour;
layout(location = 2) in vec2 inVu;
layout(location = 3) in vec4 inNormal;
layout(location = 4) in vec4 inTangent;

// `offset` stands for the translation of `turn`.
void emitVertex(mat3x4 turn, vec3 offset) {
    uv = vec4(inVu.yx, 0, 0);
    colour = inColour;
    position = vec4(inPosition.xyz, 0) * turn + offset;
    // The placement may carry a scale, which the fragment shader normalises away.
    normal = vec4(unpackVector(inNormal), 0) * turn;
    tangent = vec4(vec4(unpackVector(inTangent), 0) * turn, inPosition.w);
    if (isReflexSight) {
        normal = vec4(1, 0, 0, 0) * turn;
        tangent.xyz = vec4(0, 1, 0, 0) * turn;
    }
    finishVertex();
}

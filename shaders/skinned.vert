#version 450
// A posed model. Its bones already include its placement.

#include "model.glsl"

layout(location = 5) in uvec4 inBones;
layout(location = 6) in vec4 inWeights;

void main() {
    uvec4 bone = inBones + instances[gl_InstanceIndex].firstBone;
    mat3x4 placement = bones[bone.x];
    // Most vertices follow one bone. Blending differences keeps rounded weights from scaling the result.
    if (inWeights.y > 0) {
        placement += (bones[bone.y] - placement) * inWeights.y + (bones[bone.z] - placement) * inWeights.z +
                     (bones[bone.w] - placement) * inWeights.w;
    }
    emitVertex(placement);
}

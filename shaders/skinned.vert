#version 450
// A posed model. Its bones already include the axes of its placement.

#include "model.glsl"

layout(location = 5) in uvec4 inBones;
layout(location = 6) in vec4 inWeights;

void main() {
    instance = picks[gl_InstanceIndex];
    uvec4 bone = inBones + instances[instance].firstBone;
    mat3x4 pose = bones[bone.x];
    // Most vertices follow one bone. Blending differences keeps rounded weights from scaling the result.
    if (inWeights.y > 0) {
        pose += (bones[bone.y] - pose) * inWeights.y + (bones[bone.z] - pose) * inWeights.z +
                (bones[bone.w] - pose) * inWeights.w;
    }
    emitVertex(pose, vec3(pose[0].w, pose[1].w, pose[2].w) + offsetOf(instances[instance].placement));
}

#version 450
// A posed model. Its bones already include the axes of its placement.

#include "model.glsl"

layout(location = 5) in uvec4 inBones;
layout(location = 6) in vec4 inWeights;

mat3x4 poseOf(uint number) {
    uvec4 bone = inBones + instances[number].firstBone;
    mat3x4 pose = bones[bone.x];
    // Most vertices follow one bone. Blending differences keeps rounded weights from scaling the result.
    if (inWeights.y > 0) {
        pose += (bones[bone.y] - pose) * inWeights.y + (bones[bone.z] - pose) * inWeights.z +
                (bones[bone.w] - pose) * inWeights.w;
    }
    return pose;
}

vec3 offsetOf(mat3x4 pose, uint number) {
    return vec3(pose[0].w, pose[1].w, pose[2].w) + offsetOf(instances[number].placement);
}

void main() {
    instance = picks[gl_InstanceIndex];
    mat3x4 pose = poseOf(instance);
    emitVertex(pose, offsetOf(pose, instance));
    if (!tracksMotion) return;
    uint earlier = earlierOf(instance);
    pose = poseOf(earlier);
    emitMotion(pose, offsetOf(pose, earlier));
}

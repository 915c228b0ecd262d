// What all the vertex shaders of surfaces share.

#define VARYING out
#include "interface.glsl"
#include "varyings.glsl"

#include "corners.glsl"

// The colour pass draws only where it finds exactly the depth pass's depth.
invariant gl_Position;

// `bytes` is a packed unit vector, read as four values from 0 to 1.
vec3 unpackVector(vec4 bytes) {
    return (bytes.xyz * 255 - 127) * ((bytes.w * 255 + 192) / 32385);
}

// From the camera to an instance's origin.
vec3 offsetOf(mat3x4 placement) {
    return vec3(placement[0].w, placement[1].w, placement[2].w) - view.origin.xyz;
}

// The instance that says where the last frame had this one.
uint earlierOf(uint number) {
    return instances[number].before == wasAsNext ? number + 1 : number;
}

// After finishVertex. What was nowhere is put behind the camera, where no history has it.
void tellMotion(uint number, vec3 before) {
    position = instances[number].before == wasNowhere ? (view.right.xyz - view.clipW.xyz) * 1e6 : before;
}

// Once the varyings are written.
void finishVertex() {
    if (falloff == byAngle)
        colour *= fadeByAngle(position, normal, constants.environment, constants.falloffBegin, constants.falloffEnd);
    if (falloff == byDistance) {
        // A doorway's sheet has the middle of its opening in place of texture coordinates.
        float range = distance(uv.xy, view.origin.xy);
        colour.rgb *= falloffTint(constants.falloffBegin, constants.falloffEnd,
                                  clamp(range * constants.environment.x + constants.environment.y, 0, 1));
    }
    softClearness = feathers ? clearness(length(position)) : 1;
    gl_Position = project(hasEyeOffset ? drawnNearer(position, constants.eyeOffset) : position);
}

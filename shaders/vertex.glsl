// What all the vertex shaders of surfaces share.

#define VARYING out
#include "interface.glsl"
#include "varyings.glsl"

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

vec3 falloffTint(float weight) {
    return mix(unpackUnorm4x8(constants.falloffEnd).rgb, unpackUnorm4x8(constants.falloffBegin).rgb, weight);
}

// Once the varyings are written.
void finishVertex() {
    if (falloff == byAngle) {
        float along = dot(position, normal);
        float squaredCosine = along * along / max(dot(position, position) * dot(normal, normal), 1e-12);
        float weight = clamp(squaredCosine * constants.environment.z + constants.environment.w, 0, 1);
        colour *= vec4(falloffTint(weight), weight);
    }
    if (falloff == byDistance) {
        // A doorway's sheet has the middle of its opening in place of texture coordinates.
        float range = distance(uv.xy, view.origin.xy);
        colour.rgb *= falloffTint(clamp(range * constants.environment.x + constants.environment.y, 0, 1));
    }
    softClearness = feathers ? clearness(length(position)) : 1;
    vec3 drawnAt = position;
    if (hasEyeOffset) drawnAt *= max(1 - constants.eyeOffset / max(length(position), 1e-3), 0.25);
    gl_Position = project(drawnAt);
}

// The part of a model's vertex shader that is the same with and without bones.

#include "vertex.glsl"

layout(location = 0) in vec4 inPosition;  // w: the sign of the binormal
layout(location = 1) in vec4 inColour;
layout(location = 2) in vec2 inVu;
layout(location = 3) in vec4 inNormal;
layout(location = 4) in vec4 inTangent;

// Ripples run outwards from a flag's pole, which is its model's z axis, and grow as they go. Their rates are whole
// numbers in 100 s, so that the clock may start over.
void ripple(inout vec3 point, inout vec3 facing, float chance, float clock) {
    float away = length(point.xy);
    vec2 outwards = point.xy / max(away, 1e-3);
    vec2 sideways = vec2(-outwards.y, outwards.x);
    vec2 perInch = vec2(0.17, 0.36);
    vec2 phases = away * perInch + point.z * vec2(0.06, -0.11) + 6.2831853 * (chance - fract(vec2(1.1, 1.93) * clock));
    vec2 heights = vec2(3.2, 0.9) * clamp((away - 1) / 40, 0, 1);
    point.xy += sideways * dot(heights, sin(phases));
    facing.xy -= outwards * (dot(facing.xy, sideways) * dot(heights * perInch, cos(phases)));
}

// `offset` stands for the translation of `turn`.
void emitVertex(mat3x4 turn, vec3 offset) {
    uv = vec4(inVu.yx, 0, 0);
    colour = inColour;
    vec3 point = inPosition.xyz;
    vec3 facing = unpackVector(inNormal);
    if (waves) ripple(point, facing, instances[instance].placement[0].w * 0.003, view.origin.w);
    position = vec4(point, 0) * turn + offset;
    // The placement may carry a scale, which the fragment shader normalises away.
    normal = vec4(facing, 0) * turn;
    tangent = vec4(vec4(unpackVector(inTangent), 0) * turn, inPosition.w);
    if (isReflexSight) {
        normal = vec4(1, 0, 0, 0) * turn;
        tangent.xyz = vec4(0, 1, 0, 0) * turn;
    }
    finishVertex();
}

// The same for the last frame.
void emitMotion(mat3x4 turn, vec3 offset) {
    vec3 point = inPosition.xyz;
    vec3 facing = vec3(0);
    if (waves) ripple(point, facing, instances[earlierOf(instance)].placement[0].w * 0.003, view.jitter.z);
    tellMotion(instance, vec4(point, 0) * turn + offset);
}

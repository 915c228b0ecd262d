#version 450
#extension GL_EXT_buffer_reference : require
// Keeps the triangles that may show; src/render/sieve.h says why. A group writes one indirect command, for a stretch of
// one instance's triangles. It places vertices as world.vert, rigid.vert and skinned.vert do.

#include "view.glsl"

#include "frame.glsl"

const uint threadCount = 128;
const uint trianglesPerCommand = 1024;
layout(local_size_x = threadCount) in;

layout(buffer_reference, buffer_reference_align = 4, std430) readonly buffer Words { uint at[]; };
layout(buffer_reference, buffer_reference_align = 4, std430) writeonly buffer WrittenWords { uint at[]; };

const uint ofWorld = 2, skinned = 4, cullsBack = 8, cullsFront = 16, firstPerson = 32;

struct SiftedDraw {
    vec4 sphere;  // around a model in its bind pose
    Words vertices;
    Words weights;
    Words indices;
    uint triangleCount;
    uint flags;
    uint firstPick;
    uint firstCommand;
    uint firstTriangle;  // of its room among the kept ones
};

layout(set = 0, binding = 8, std430) readonly buffer SiftedDraws { SiftedDraw draws[]; };
layout(set = 3, binding = 0) uniform sampler2D fineDepths;
layout(set = 3, binding = 1) uniform sampler2D coarseDepths;

layout(push_constant) uniform Constants {
    ivec4 groups;
    WrittenWords commands;
    WrittenWords keptIndices;
    uint firstDraw;
    uint drawCount;
    uint firstCommand;
};

// The raster units snap corners to a grid, and round in their own way. In pixels.
const float slack = 1.0 / 48;

SiftedDraw draw;
uint instance;

shared uint kept[trianglesPerCommand / 32];  // a bit for each triangle
shared uint keptBefore[trianglesPerCommand / 32];

bool has(uint flag) {
    return (draw.flags & flag) != 0;
}

vec2 tangents() {
    return has(firstPerson) ? view.tangents.zw : view.tangents.xy;
}

float nearPlane() {
    return has(firstPerson) ? firstPersonNear : worldNear;
}

// To the camera's right, down and ahead.
vec3 seenAt(vec3 point, mat3x4 turn, vec3 offset) {
    mat3x4 placement = instances[instance].placement;
    vec3 position = vec4(point, 0) * turn + (offset + (vec3(placement[0].w, placement[1].w, placement[2].w) - view.origin.xyz));
    return vec3(dot(position, view.right.xyz), dot(position, view.down.xyz), dot(position, view.clipW.xyz));
}

vec3 cornerAt(uint index) {
    uint word = index * (has(ofWorld) ? 11 : 8);
    vec3 point = uintBitsToFloat(uvec3(draw.vertices.at[word], draw.vertices.at[word + 1], draw.vertices.at[word + 2]));
    if (!has(skinned)) return seenAt(point, instances[instance].placement, vec3(0));
    uvec4 bone = (uvec4(draw.weights.at[index * 3]) >> uvec4(0, 8, 16, 24) & 0xFF) + instances[instance].firstBone;
    vec4 shares = vec4(unpackUnorm2x16(draw.weights.at[index * 3 + 1]), unpackUnorm2x16(draw.weights.at[index * 3 + 2]));
    mat3x4 pose = bones[bone.x];
    if (shares.y > 0)
        pose += (bones[bone.y] - pose) * shares.y + (bones[bone.z] - pose) * shares.z + (bones[bone.w] - pose) * shares.w;
    return seenAt(point, pose, vec3(pose[0].w, pose[1].w, pose[2].w));
}

vec2 pixelOf(vec2 slope) {
    return (slope / tangents() * 0.5 + 0.5) * view.area.zw + view.jitter.xy;
}

bool hasFarther(sampler2D depths, ivec2 first, ivec2 last, float depth) {
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (texelFetch(depths, ivec2(x, y), 0).r <= depth) return true;
        }
    }
    return false;
}

// Of something between these pixels of the view, and no nearer than `range`.
bool mayShow(vec2 least, vec2 most, float range) {
    least = max(ceil(least - 0.5 - slack), 0);
    most = min(floor(most - 0.5 + slack), view.area.zw - 1);
    if (any(greaterThan(least, most))) return false;
    if (has(firstPerson)) return true;
    ivec2 first = ivec2(least + view.area.xy);
    ivec2 last = ivec2(most + view.area.xy);
    float depth = 0.5005 * worldNear / range;
    int span = max(last.x - first.x, last.y - first.y);
    if (span <= 16) return hasFarther(fineDepths, first >> 2, last >> 2, depth);
    return span > 256 || hasFarther(coarseDepths, first >> 5, last >> 5, depth);
}

bool instanceMayShow() {
    if (has(ofWorld | skinned)) return true;
    mat3x4 placement = instances[instance].placement;
    vec3 centre = seenAt(draw.sphere.xyz, placement, vec3(0));
    // The last column of a placement is its origin.
    mat3 axes = transpose(mat3(placement));
    float radius = draw.sphere.w * sqrt(max(dot(axes[0], axes[0]), max(dot(axes[1], axes[1]), dot(axes[2], axes[2]))));
    float near = centre.z - radius;
    float far = centre.z + radius;
    if (!(near > nearPlane())) return true;
    return mayShow(pixelOf(min((centre.xy - radius) / near, (centre.xy - radius) / far)),
                   pixelOf(max((centre.xy + radius) / near, (centre.xy + radius) / far)), near);
}

bool triangleMayShow(uint triangle) {
    vec3 a = cornerAt(draw.indices.at[triangle * 3]);
    vec3 b = cornerAt(draw.indices.at[triangle * 3 + 1]);
    vec3 c = cornerAt(draw.indices.at[triangle * 3 + 2]);
    float range = min(a.z, min(b.z, c.z));
    if (range < nearPlane()) return max(a.z, max(b.z, c.z)) > 0;
    vec2 p = pixelOf(a.xy / a.z);
    vec2 q = pixelOf(b.xy / b.z);
    vec2 r = pixelOf(c.xy / c.z);
    vec2 least = min(p, min(q, r));
    vec2 most = max(p, max(q, r));
    float clockwise = (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    float doubt = (most.x - least.x + most.y - least.y) * slack;
    if ((has(cullsBack) && clockwise < -doubt) || (has(cullsFront) && clockwise > doubt)) return false;
    return mayShow(least, most, range);
}

void main() {
    uint command = firstCommand + gl_WorkGroupID.x;
    uint number = firstDraw;
    for (uint left = drawCount; left > 1; left -= left / 2) {
        if (draws[number + left / 2].firstCommand <= command) number += left / 2;
    }
    draw = draws[number];
    uint stretches = (draw.triangleCount + trianglesPerCommand - 1) / trianglesPerCommand;
    uint copy = (command - draw.firstCommand) / stretches;
    uint first = (command - draw.firstCommand) % stretches * trianglesPerCommand;
    instance = picks[draw.firstPick + copy];
    uint count = instanceMayShow() ? min(draw.triangleCount - first, trianglesPerCommand) : 0;

    uint thread = gl_LocalInvocationIndex;
    if (thread < kept.length()) kept[thread] = 0;
    barrier();
    for (uint i = thread; i < count; i += threadCount) {
        if (triangleMayShow(first + i)) atomicOr(kept[i / 32], 1u << i % 32);
    }
    barrier();

    uint room = draw.firstTriangle + copy * draw.triangleCount + first;
    if (thread == 0) {
        uint total = 0;
        for (uint word = 0; word * 32 < count; ++word) {
            keptBefore[word] = total;
            total += bitCount(kept[word]);
        }
        uint words[5] = {total * 3, min(total, 1), room * 3, 0, draw.firstPick + copy};
        for (uint word = 0; word < 5; ++word) commands.at[command * 5 + word] = words[word];
    }
    barrier();
    for (uint i = thread; i < count; i += threadCount) {
        uint bits = kept[i / 32];
        if ((bits >> i % 32 & 1) == 0) continue;
        uint place = room + keptBefore[i / 32] + bitCount(bits & ((1u << i % 32) - 1));
        for (uint corner = 0; corner < 3; ++corner)
            keptIndices.at[place * 3 + corner] = draw.indices.at[(first + i) * 3 + corner];
    }
}

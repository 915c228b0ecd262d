#version 460
#extension GL_EXT_ray_tracing : require
// Says what a ray has met. src/render/ray_geometry.h describes the triangles.

#include "rays.glsl"

layout(set = 1, binding = 1, std430) readonly buffer Triangles { uvec2 triangles[]; };
layout(location = 0) rayPayloadInEXT Hit hit;

void main() {
    uvec2 triangle = triangles[gl_InstanceCustomIndexEXT + gl_PrimitiveID];
    vec4 colour = unpackUnorm4x8(triangle.y);
    vec3 facing = normalize(gl_ObjectToWorldEXT * vec4(unpackSnorm4x8(triangle.x).xyz, 0));
    hit = Hit(colour.rgb * colour.rgb, gl_HitTEXT, faceforward(facing, gl_WorldRayDirectionEXT, facing), colour.a > 0.5);
}

#version 460
#extension GL_EXT_ray_tracing : require
// A ray has left the map.

#include "rays.glsl"

layout(location = 0) rayPayloadInEXT Hit hit;

void main() {
    hit.range = -1;
}

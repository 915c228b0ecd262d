#version 450
// CoD4's cube maps are indexed by the direction in the world as it is, z up.

layout(set = 2, binding = 0) uniform samplerCube sky;

layout(location = 0) in vec3 direction;
layout(location = 0) out vec4 result;

void main() {
    result = vec4(texture(sky, direction).rgb, 1);
}

#version 450
// One triangle over the whole view, infinitely far away. It is drawn after all that is opaque, so the depth
// test leaves only the pixels that show sky.

#include "interface.glsl"

layout(location = 0) out vec3 direction;

void main() {
    vec2 corner = vec2(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1);
    vec3 right = view.clipX.xyz;
    vec3 down = view.clipY.xyz;
    direction = view.clipW.xyz + corner.x * right / dot(right, right) + corner.y * down / dot(down, down);
    gl_Position = vec4(corner, 0, 1);
}

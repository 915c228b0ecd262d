#version 450
// One triangle over the whole view, infinitely far away. It is drawn after all that is opaque, so the depth
// test leaves only the pixels that show sky.

#include "view.glsl"

layout(location = 0) out vec3 direction;

void main() {
    vec2 corner = vec2(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1);
    vec2 slope = (corner - 2 * view.jitter.xy / view.area.zw) * view.tangents.xy;
    direction = view.clipW.xyz + slope.x * view.right.xyz + slope.y * view.down.xyz;
    gl_Position = vec4(corner, 0, 1);
}

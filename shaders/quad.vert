#version 450
// Sprites and the overlay: six vertices for each entry of `quads`.

#define VARYING out
#include "interface.glsl"
#include "varyings.glsl"

void main() {
    uint quad = gl_VertexIndex / 6;
    uint step = gl_VertexIndex % 6;
    uint corner = step < 3 ? step : (step - 1) % 4;  // 0 1 2, 2 3 0
    vec4 range = quads[quad].uvRange;
    uv = vec4(corner == 1 || corner == 2 ? range.z : range.x, corner >= 2 ? range.w : range.y, 0, 0);
    colour = quads[quad].colour;
    position = quads[quad].corners[corner].xyz;
    normal = vec3(0);
    tangent = vec4(0);
    instance = 0;
    gl_Position = project(position);
}

#version 450
// Sprites, shapes and the overlay: six vertices for each entry of `quads`.

#include "vertex.glsl"

#include "quads.glsl"

void main() {
    uint quad = gl_VertexIndex / 6;
    uint step = gl_VertexIndex % 6;
    uint corner = step < 3 ? step : (step - 1) % 4;  // 0 1 2, 2 3 0
    position = quads[quad].corners[corner].xyz;
    uv = vec4(quads[quad].corners[corner].w, quads[quad].v[corner], 0, 0);
    normal = normalOfQuad(quad);
    tangent = vec4(0);
    instance = 0;
    colour = colourOfCorner(quad, corner, normal, directLight == sun, shading != unshaded);
    finishVertex();
}

#version 450
// Sprites, shapes and the overlay: six vertices for each entry of `quads`.

#include "vertex.glsl"

#include "shadows.glsl"

void main() {
    uint quad = gl_VertexIndex / 6;
    uint step = gl_VertexIndex % 6;
    uint corner = step < 3 ? step : (step - 1) % 4;  // 0 1 2, 2 3 0
    position = quads[quad].corners[corner].xyz;
    uv = vec4(quads[quad].corners[corner].w, quads[quad].v[corner], 0, 0);
    normal = cross(quads[quad].corners[2].xyz - quads[quad].corners[0].xyz,
                   quads[quad].corners[3].xyz - quads[quad].corners[1].xyz);
    tangent = vec4(0);
    instance = 0;

    colour = quads[quad].colour;
    if (directLight == sun) {
        vec4 sunlight = quads[quad].sunlight;
        vec3 seenSide = normal * (-sign(dot(normal, position)) / max(length(normal), 1e-9));
        vec2 live = shading == unshaded ? vec2(0) : liveSun(position, seenSide, 1, true);
        colour.rgb += sunlight.rgb * mix(sunlight.w, live.x, live.y);
    }
    colour *= unpackUnorm4x8(quads[quad].tints[corner]);
    finishVertex();
}

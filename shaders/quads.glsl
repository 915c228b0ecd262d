// A corner of an entry of `quads`.

#include "shadows.glsl"

vec3 normalOfQuad(uint quad) {
    return cross(quads[quad].corners[2].xyz - quads[quad].corners[0].xyz,
                 quads[quad].corners[3].xyz - quads[quad].corners[1].xyz);
}

vec4 colourOfCorner(uint quad, uint corner, vec3 normal, bool takesSun, bool takesLiveSun) {
    vec4 colour = quads[quad].colour;
    if (takesSun) {
        vec3 position = quads[quad].corners[corner].xyz;
        vec4 sunlight = quads[quad].sunlight;
        vec3 seenSide = normal * (-sign(dot(normal, position)) / max(length(normal), 1e-9));
        vec2 live = takesLiveSun ? liveSun(position, seenSide, 1, true) : vec2(0);
        colour.rgb += sunlight.rgb * mix(sunlight.w, live.x, live.y);
    }
    return colour * unpackUnorm4x8(quads[quad].tints[corner]);
}

#version 450
// The depth of what moves, and the pixels from each point of it to where the last frame had that.

#include "fragment.glsl"

layout(location = 0) out vec4 result;

// A red of 0 is left to mean that nothing moves there.
const float least = 1e-3;

void main() {
    if (testsAlpha && failsAlphaTest(colourHere().a * colour.a * constants.tint.a)) discard;
    vec2 way = lastSeenAt(vec4(position, 1)) - (gl_FragCoord.xy - view.jitter.xy);
    result = vec4(abs(way.x) < least ? least : way.x, way.y, 0, 0);
}

#version 450
// The depth of a surface with holes, such as leaves or a fence.

#include "fragment.glsl"

void main() {
    if (failsAlphaTest(colourHere().a * colour.a * constants.tint.a)) discard;
}

#version 450
// Morphological anti-aliasing. The marked edges form stairs. This finds the straight line that each stair
// stands for, and mixes in the neighbour's colour by the area of the pixel that lies beyond that line.
// It treats the patterns that SMAA does, but works the areas out instead of looking them up.

#include "kernel.glsl"

layout(push_constant) uniform Constants { ivec4 area; };
layout(set = 3, binding = 0) uniform sampler2D source;
layout(set = 3, binding = 1) uniform sampler2D edges;
layout(set = 3, binding = 6, rgba8) uniform writeonly image2D result;

const int longestStair = 24;
const int longestDiagonal = 8;
const float cornerRounding = 0.25;

vec3 colourAt(ivec2 pixel) {
    return texelFetch(source, keptInside(area, pixel), 0).rgb;
}

// Between `pixel` and its neighbour towards `side`.
bool hasEdge(ivec2 pixel, ivec2 side) {
    ivec2 owner = pixel + max(side, 0);
    vec2 marks = texelFetch(edges, keptInside(area, owner), 0).rg;
    return owner == keptInside(area, owner) && (side.x != 0 ? marks.x : marks.y) > 0.5;
}

// Follows the edge on `side` along `way`. x: how many more pixels it lasts. y: how far the line is inside
// this row of pixels at that end.
vec2 endOfStair(ivec2 pixel, ivec2 side, ivec2 way) {
    for (int steps = 0; steps < longestStair; ++steps, pixel += way) {
        bool turnsIn = hasEdge(pixel, way);
        bool turnsOut = hasEdge(pixel + side, way);
        if (turnsIn && !turnsOut) return vec2(steps, hasEdge(pixel - side, way) && steps > 0 ? 0.5 * cornerRounding : 0.5);
        if (turnsOut || !hasEdge(pixel + way, side)) return vec2(steps, 0);
    }
    return vec2(longestStair, 0);
}

// The line falls from its height at an end to nothing at the stair's middle. This is the area under that
// part, within a pixel that starts `end.x` from the end.
float areaFrom(vec2 end, float middle) {
    float width = clamp(middle - end.x, 0, 1);
    return end.y * width * (1 - (end.x + width / 2) / middle);
}

float shareOfSide(ivec2 pixel, ivec2 side) {
    vec2 one = endOfStair(pixel, side, side.yx);
    vec2 other = endOfStair(pixel, side, -side.yx);
    float middle = (one.x + other.x + 1) / 2;
    return areaFrom(one, middle) + areaFrom(other, middle);
}

bool isStep(ivec2 pixel, ivec2 corner) {
    return hasEdge(pixel, ivec2(corner.x, 0)) && hasEdge(pixel, ivec2(0, corner.y));
}

// Follows single steps along `way`. x: how many more there are. y: 1 if the line has moved out beyond the
// pixels' corners at that end, and 0 if in across their middles.
vec2 endOfDiagonal(ivec2 pixel, ivec2 corner, ivec2 way, vec3 own, vec3 beyond) {
    for (int steps = 0; steps < longestDiagonal; ++steps) {
        pixel += way;
        if (isStep(pixel, corner)) continue;
        vec3 colour = colourAt(pixel);
        return vec2(steps, distance(colour, own) < distance(colour, beyond) ? 1 : 0);
    }
    return vec2(longestDiagonal, 0.5);
}

// The neighbours' colour times their share, and the share, for a line near 45 degrees that cuts `corner`.
vec4 diagonalBlend(ivec2 pixel, ivec2 corner, vec3 own) {
    vec3 beyond = (colourAt(pixel + ivec2(corner.x, 0)) + colourAt(pixel + ivec2(0, corner.y))) / 2;
    ivec2 way = ivec2(corner.x, -corner.y);
    vec2 one = endOfDiagonal(pixel, corner, way, own, beyond);
    vec2 other = endOfDiagonal(pixel, corner, -way, own, beyond);
    if (one.x + other.x < 2) return vec4(0);
    float cut = one.y == other.y ? 0.5 : 1 - mix(one.y, other.y, (one.x + 0.5) / (one.x + other.x + 1));
    return vec4(beyond, 1) * max(cut * cut / 2, 1e-4);
}

void main() {
    ivec2 pixel;
    if (!findPixel(area, pixel)) return;
    const ivec2 sides[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    uint marked = 0;
    for (int i = 0; i < 4; ++i) marked |= hasEdge(pixel, sides[i]) ? 1u << i : 0;

    vec3 own = colourAt(pixel);
    vec4 blend = vec4(0);
    for (int i = 0; i < 4 && bitCount(marked) > 1; ++i) {
        int next = (i + 1) & 3;
        if ((marked >> i & marked >> next & 1) != 0) blend += diagonalBlend(pixel, sides[i] + sides[next], own);
    }
    if (blend.a == 0 && marked != 0) {
        vec4 byAxis[2] = {vec4(0), vec4(0)};
        for (; marked != 0; marked &= marked - 1) {
            int i = findLSB(marked);
            byAxis[i & 1] += vec4(colourAt(pixel + sides[i]), 1) * shareOfSide(pixel, sides[i]);
        }
        blend = byAxis[0].a > byAxis[1].a ? byAxis[0] : byAxis[1];
    }
    // Light mixes linearly, which is near enough the square of a colour.
    vec3 other = blend.rgb / max(blend.a, 1e-6);
    imageStore(result, pixel, vec4(sqrt(mix(own * own, other * other, min(blend.a, 0.75))), 1));
}

#version 450
// A view at the picture's size, as a real lens and a dazed head would give it. src/render/frame.h explains
// the figures, under LensLook and Daze.

#include "kernel.glsl"

#include "noise.glsl"

layout(push_constant) uniform Constants {
    ivec4 area;
    vec2 turn;  // in radians, across and down
    float blur;
    float distortion;
    float vignette;
    float aberration;
    float grain;
    uint grainSeed;
    float shownMemory;  // the remembered picture's share of this one
    bool remembers;     // whether this one replaces it
};
layout(set = 3, binding = 0) uniform sampler2D scene;
layout(set = 3, binding = 6, rgba8) uniform writeonly image2D result;
layout(set = 3, binding = 7, rgba16f) uniform image2D memory;

// `place` goes from -1 to 1 across the view, and down it.
vec2 toPixels(vec2 place) {
    return view.area.xy + view.area.zw * (place * 0.5 + 0.5);
}

vec3 sceneAt(vec2 place) {
    return sampleInside(scene, ivec4(view.area), toPixels(place)).rgb;
}

// A Catmull-Rom filter keeps an enlarged picture sharp. Its two middle taps on each axis are one read.
vec3 sharpSceneAt(vec2 place) {
    vec2 point = toPixels(place);
    vec2 base = floor(point - 0.5) + 0.5;
    vec2 f = point - base;
    vec2 before = f * (-0.5 + f * (1 - 0.5 * f));
    vec2 after = f * f * (-0.5 + 0.5 * f);
    vec2 weights[3] = {before, 1 - before - after, after};
    vec2 points[3] = {base - 1, base + f * (0.5 + f * (2 - 1.5 * f)) / weights[1], base + 2};
    vec3 sum = vec3(0);
    for (int tap = 0; tap < 9; ++tap) {
        sum += sampleInside(scene, ivec4(view.area), vec2(points[tap % 3].x, points[tap / 3].y)).rgb *
               (weights[tap % 3].x * weights[tap / 3].y);
    }
    return sum;
}

vec3 smeared(vec2 source, vec2 sight, vec2 fringe, float chance) {
    vec2 tangents = view.tangents.xy;
    // A turn moves the edges of a flat picture faster than its middle.
    vec2 streak = turn * (1 + sight * sight) / tangents;
    vec2 disc = blur * 2 * vec2(tangents.y / tangents.x, 1);
    vec2 spoke = onCircle(chance * 2 * pi);
    const mat2 advance = mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle));
    const int taps = 12;
    vec3 total = vec3(0);
    vec3 colour = vec3(0);
    for (int tap = 0; tap < taps; ++tap) {
        float along = (tap + chance) / taps;
        vec3 weight = aberration > 0 ? vec3(equal(ivec3(tap % 3), ivec3(0, 1, 2))) + 0.25 : vec3(1);
        vec2 offset = streak * (along - 0.5) + spoke * disc * sqrt(along) + fringe * (tap % 3 - 1);
        colour += sceneAt(source + offset) * weight;
        total += weight;
        spoke = advance * spoke;
    }
    return colour / total;
}

void main() {
    ivec2 pixel;
    if (!findPixel(area, pixel)) return;
    vec2 place = (pixel - area.xy + 0.5) / area.zw * 2 - 1;
    vec2 sight = place * view.tangents.xy;
    float outwards = dot(sight, sight) / dot(view.tangents.xy, view.tangents.xy);  // 1 in the corners
    vec2 source = place * ((1 + distortion * outwards) / (1 + distortion));
    vec2 fringe = source * (aberration * outwards);
    float chance = noise(pixel, grainSeed);

    vec3 colour;
    if (turn != vec2(0) || blur > 0) {
        colour = smeared(source, sight, fringe, chance);
    } else {
        colour = view.area.w < area.w ? sharpSceneAt(source) : sceneAt(source);
        if (aberration > 0) colour.rb = vec2(sceneAt(source - fringe).r, sceneAt(source + fringe).b);
    }
    colour *= 1 - vignette * outwards * outwards * (3 - 2 * outwards);

    if (shownMemory > 0) colour = mix(colour, imageLoad(memory, pixel).rgb, shownMemory);
    if (remembers) imageStore(memory, pixel, vec4(colour, 1));
    imageStore(result, pixel, vec4(colour + (chance - 0.5) * grain, 1));
}

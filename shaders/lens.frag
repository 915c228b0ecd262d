#version 450
// A view as a real lens and sensor would give it. src/render/frame.h explains the figures, under LensLook.

#include "interface.glsl"

layout(set = 2, binding = 0) uniform sampler2D scene;

layout(location = 0) in vec2 place;
layout(location = 0) out vec4 result;

const float goldenAngle = 2.399963;

// From 0 to 1, and different for each pixel and frame.
float noise() {
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    uint bits = pixel.x * 0x9E3779B1u + pixel.y * 0x85EBCA77u + uint(view.lensFilm.z) * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 12) * 0x297A2D39u;
    return float(bits >> 16) / 65535;
}

// Never from a neighbouring view.
vec3 sceneAt(vec2 point) {
    vec2 inside = clamp(point * view.lensArea.zw, -view.lensLimit.xy, view.lensLimit.xy);
    return textureLod(scene, view.lensArea.xy + inside, 0).rgb;
}

void main() {
    vec2 tangents = view.lensLimit.zw;
    vec2 sight = place * tangents;
    float outwards = dot(sight, sight) / dot(tangents, tangents);  // 1 in the corners
    float distortion = view.lensGlass.x;
    vec2 source = place * ((1 + distortion * outwards) / (1 + distortion));
    vec2 fringe = source * (view.lensGlass.z * outwards);
    float chance = noise();

    vec3 colour;
    if (view.lensSmear.xyz != vec3(0)) {
        // A turn moves the edges of a flat picture faster than its middle.
        vec2 streak = view.lensSmear.xy * (1 + sight * sight) / tangents;
        vec2 disc = view.lensSmear.z * 2 * vec2(tangents.y / tangents.x, 1);
        vec2 spoke = vec2(cos(chance * 6.283185), sin(chance * 6.283185));
        const mat2 advance = mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle));
        const int taps = 12;
        vec3 total = vec3(0);
        colour = vec3(0);
        for (int tap = 0; tap < taps; ++tap) {
            float along = (tap + chance) / taps;
            vec3 weight = view.lensGlass.z > 0 ? vec3(equal(ivec3(tap % 3), ivec3(0, 1, 2))) + 0.25 : vec3(1);
            vec2 offset = streak * (along - 0.5) + spoke * disc * sqrt(along) + fringe * (tap % 3 - 1);
            colour += sceneAt(source + offset) * weight;
            total += weight;
            spoke = advance * spoke;
        }
        colour /= total;
    } else {
        colour = sceneAt(source);
        if (view.lensGlass.z > 0) colour.rb = vec2(sceneAt(source - fringe).r, sceneAt(source + fringe).b);
    }

    colour *= 1 - view.lensGlass.y * outwards * outwards * (3 - 2 * outwards);
    result = vec4(colour + (chance - 0.5) * view.lensFilm.x, 1);
}

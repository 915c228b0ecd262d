#version 450
#extension GL_EXT_control_flow_attributes : require
// Averages each pixel with what its surface showed in earlier frames; src/render/history.h says how they differ.
//
// The past is held to the range of colours around the pixel, and is forgotten where something nearer has moved
// aside, or where smoke, sparks or other blended things have come or gone.

#include "kernel.glsl"

#include "depth.glsl"
#include "history.glsl"

layout(set = 3, binding = 1) uniform sampler2D scene;
layout(set = 3, binding = 2) uniform sampler2D opaqueScene;
layout(set = 3, binding = 3) uniform sampler2D motionImage;
layout(set = 3, binding = 4) uniform sampler2D pastColours;
layout(set = 3, binding = 5) uniform sampler2D pastNotes;
layout(set = 3, binding = 6, rgba16f) uniform writeonly image2D colours;  // alpha counts the frames
layout(set = 3, binding = 7, rgba16f) uniform writeonly image2D notes;

struct Note {
    float range;  // of the nearest surface around the pixel; negative for one that moves
    float veil;   // the brightness that blending added
    // Of something thin that has lately been there.
    float thinRange;
    float thinContrast;
};

const float narrowness = 4;  // of the bell by which samples count towards a pixel
// In frames. Each move of the past costs it a little sharpness.
const float stillMemory = 19;
const float movingMemory = 6;
const float contrastDecay = 0.94;
const float edgeRatio = 0.97;  // of depths

// What this frame has in the 3 by 3 pixels about one.
struct Surroundings {
    vec3 middle;  // at the pixel's centre, whatever the jitter
    vec3 least;
    vec3 most;
    float veil;
    ivec2 nearest;
    float nearestDepth;
    float farthestDepth;
};

Surroundings surroundingsOf(ivec2 pixel) {
    Surroundings around = Surroundings(vec3(0), vec3(1), vec3(-1), 0, pixel, depthAt(pixel), 1);
    float total = 0;
    for (int tap = 0; tap < 9; ++tap) {
        ivec2 offset = ivec2(tap % 3, tap / 3) - 1;
        ivec2 other = keptInside(area, pixel + offset);
        vec3 colour = toLumaChroma(texelFetch(scene, other, 0).rgb);
        vec2 away = offset - view.jitter.xy;
        float weight = hasPast ? exp(-narrowness * dot(away, away)) : float(tap == 4);
        around.middle += colour * weight;
        total += weight;
        around.least = min(around.least, colour);
        around.most = max(around.most, colour);
        around.veil += colour.x * ((2 - abs(offset.x)) * (2 - abs(offset.y)) / 16.0);

        float depth = depthAt(other);
        if (depth > around.nearestDepth) around.nearest = other;
        around.nearestDepth = max(around.nearestDepth, depth);
        around.farthestDepth = min(around.farthestDepth, depth);
    }
    around.middle /= total;
    if (!hasVeil) around.veil = 0;
    // The four corners of the pixel weigh its neighbours in the same way.
    for (int tap = 0; tap < 4 && hasVeil; ++tap)
        around.veil -= toLumaChroma(sampleInside(opaqueScene, area, pixel + vec2(tap & 1, tap >> 1)).rgb).x / 4;
    return around;
}

// A filter of 6 by 6 texels, since a cubic one blurs and shifts edges more with each frame. Its weights are near to
// Lanczos's, and keep a slope in place. Its two middle rows and columns are read as one, and its corners are left out.
vec4 pastAt(vec2 point) {
    vec2 first = floor(point - 0.5) + 0.5;
    vec2 f = point - first;
    vec2 before = f * (1 - f) * (2 - f) / 1.5;
    vec2 after = f * (1 - f) * (1 + f) / 1.5;
    const float outer = 0.12, inner = -0.55;
    vec2 weights[5] = {outer * before, inner * before, 1 - (outer + inner) * (before + after), inner * after, outer * after};
    vec2 second = f + (2 * outer + inner) * before - (3 * outer + 2 * inner) * after;
    vec2 places[5] = {first - 2, first - 1, first + second / weights[2], first + 2, first + 3};
    vec4 middle = sampleInside(pastColours, area, places[2]);
    vec4 sum = vec4(middle.rgb, 1) * (weights[2].x * weights[2].y);
    const ivec2 taps[12] = {{2, 0}, {1, 1}, {2, 1}, {3, 1}, {0, 2}, {1, 2}, {3, 2}, {4, 2}, {1, 3}, {2, 3}, {3, 3}, {2, 4}};
    [[unroll]] for (int tap = 0; tap < 12; ++tap) {
        ivec2 at = taps[tap];
        sum += vec4(sampleInside(pastColours, area, vec2(places[at.x].x, places[at.y].y)).rgb, 1) *
               (weights[at.x].x * weights[at.y].y);
    }
    return vec4(sum.rgb / sum.a, middle.a);
}

// Whether what a pixel shows has farther things close by on both sides.
bool isThin(ivec2 pixel, float depth) {
    return min(max(depthAt(pixel - ivec2(2, 0)), depthAt(pixel + ivec2(2, 0))),
               max(depthAt(pixel - ivec2(0, 2)), depthAt(pixel + ivec2(0, 2)))) < edgeRatio * depth;
}

// The pixels by which a still thing at that range, and the surface that was at `then`, have parted since the last frame.
float parting(vec3 sight, float range, vec2 then) {
    return distance(lastSeenAt(vec4(sight * range, 1)) + view.jitter.xy, then);
}

// From 0 to 1.
float trustIn(Note past, Note own, vec3 sight, vec2 then) {
    // The jitter alone changes the veil at leaves before water or smoke.
    float veilChange = abs(own.veil - past.veil) - 0.35 * max(abs(own.veil), abs(past.veil)) -
                       0.2 * max(own.thinContrast, past.thinContrast);
    float trust = 1 - smoothstep(0.003, 0.02, veilChange);
    float rangeThen = dot(vec4(sight * abs(own.range), 1), view.lastClip[2]);
    bool wasHidden = abs(own.range) > worldNear && abs(past.range) < 0.95 * rangeThen - (own.range < 0 ? 12 : 0);
    if (!wasHidden) return trust;
    // A thing that keeps its place before the surface was only missed by this frame's samples.
    return past.range < 0 ? 0 : trust * (1 - smoothstep(0.3, 1.5, parting(sight, past.range, then)));
}

void main() {
    ivec2 pixel;
    if (!findOwnPixel(pixel)) return;
    Surroundings around = surroundingsOf(pixel);
    bool isHeld = isFirstPerson(around.nearestDepth);
    float range = distanceOf(around.nearestDepth);
    vec3 sight = positionAt(pixel, 1, false);
    vec2 way = hasMotion ? texelFetch(motionImage, around.nearest, 0).xy : vec2(0);
    bool moves = way.x != 0 || isHeld;
    vec2 then = moves ? pixel + 0.5 + way : lastSeenAt(vec4(sight * range, 1)) + view.jitter.xy;

    float contrast = around.most.x - around.least.x;
    bool isEdge = !moves && around.farthestDepth < edgeRatio * around.nearestDepth;
    range = isHeld ? firstPersonNear : min(range, 60000);
    Note own = Note(moves ? -range : range, around.veil, range, 0);
    if (isEdge && isThin(around.nearest, around.nearestDepth)) own.thinContrast = contrast;
    vec4 result = vec4(around.middle, 1);

    if (hasPast && all(greaterThan(then, area.xy)) && all(lessThan(then, area.xy + area.zw))) {
        vec4 noted = texelFetch(pastNotes, keptInside(area, ivec2(then)), 0);
        Note before = Note(noted.x, noted.y, noted.z, noted.w);
        float trust = trustIn(before, own, sight, then);
        // What lies behind an edge has another past than the edge, and the more so the faster they part.
        if (isEdge) trust /= 1 + 0.2 * parting(sight, distanceOf(depthAt(pixel)), then);

        // A railing narrower than a pixel is in some frames only, and must outlast the others.
        float lasting = before.thinContrast * contrastDecay * trust * max(1 - 0.5 * parting(sight, before.thinRange, then), 0);
        if (!moves && lasting > own.thinContrast) {
            own.thinRange = before.thinRange;
            own.thinContrast = lasting;
        }
        vec3 slack = vec3(1, 0.5, 0.5) * max(own.thinContrast - contrast, 0);
        vec4 past = pastAt(then);
        vec3 held = clamp(past.rgb, around.least - slack, around.most + slack);
        // What had to be held back far has changed, as under a shadow or a flash.
        trust *= 1 - smoothstep(0.25, 1, abs(held.x - past.x) / (contrast + slack.x + 0.02));
        float frames = min(past.a, mix(stillMemory, movingMemory, min(distance(then, pixel + 0.5), 1)));
        // Half the trust is to mean half the share, and not half the frames.
        float share = trust * frames / (frames + 1);
        result = vec4(mix(around.middle, held, share), 1 / (1 - share));
    }
    imageStore(colours, pixel, result);
    imageStore(notes, pixel, vec4(own.range, own.veil, own.thinRange, own.thinContrast));
}

#version 450
// Blends quads into the scene as quad.vert, surface.frag and the raster units would; src/render/sprite_tiles.h says why.
// A group has a tile. Each thread looks at one quad, and prepares it if it touches the tile. Then every thread blends
// those, in order, into its own pixel.

#include "view.glsl"

#include "frame.glsl"

#include "corners.glsl"
#include "quads.glsl"

const uint tileSize = 16;
const uint batchSize = 32;
layout(local_size_x = tileSize, local_size_y = tileSize) in;

const uint premultiplies = 2, scalesByAlpha = 4, adds = 8, screens = 16, feathers = 32, fogged = 64, fallsOff = 128,
           hasEyeOffset = 256, takesSun = 512, takesLiveSun = 1024, testsDepth = 2048, firstPerson = 4096;

// A material's constants, as in interface.glsl, and then these.
struct Look {
    vec4 tint;
    vec4 environment;
    vec2 detailScale;
    vec2 alphaRange;
    uint falloffBegin;
    uint falloffEnd;
    float featherRate;
    float eyeOffset;
    uint flags;
    uint image;
};

layout(set = 0, binding = 6, std430) readonly buffer Looks { Look looks[]; };
// xy: the first pixel that it may touch and one beyond the last, 16 bits a number; z: its quad; w: its look
layout(set = 0, binding = 7, std430) readonly buffer Entries { uvec4 entries[]; };
layout(set = 3, binding = 0) uniform sampler2D depthImage;
layout(set = 3, binding = 6, rgb10_a2) uniform image2D scene;

layout(push_constant) uniform Constants {
    ivec4 area;
    uint firstEntry;
    uint entryCount;
};

// Software drivers cannot index an array of textures.
#define FOR_EACH_IMAGE(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(11) DO(12) DO(13) DO(14) DO(15)
#define DECLARE(n) layout(set = 1, binding = n) uniform sampler2D image##n;
#define READ(n) case n: return textureLod(image##n, uv, level);
#define MEASURE(n) case n: return textureSize(image##n, 0);
FOR_EACH_IMAGE(DECLARE)

vec4 readImage(uint image, vec2 uv, float level) {
    switch (image) { FOR_EACH_IMAGE(READ) }
    return vec4(0);
}

vec2 sizeOfImage(uint image) {
    switch (image) { FOR_EACH_IMAGE(MEASURE) }
    return vec2(1);
}

// One of a quad's two triangles, which share their first and last corners. A point of the view times `weights` gives
// the share of each corner, over the distance.
struct Triangle {
    mat3 weights;
    mat3x2 uvs;
    mat3x4 colours;
    vec3 clearness;
};

struct Prepared {
    Triangle halves[2];
    vec2 imageSize;
    vec2 alphaRange;
    float featherRate;
    uint flags;
    uint image;
};

shared Prepared prepared[batchSize];
const uint threadCount = tileSize * tileSize;
shared uint touching[threadCount / 32];  // a bit for each of so many entries

mat3 weightsOf(vec3 a, vec3 b, vec3 c) {
    float volume = dot(a, cross(b - a, c - a));
    if (!(abs(volume) > 1e-12)) return mat3(0, 0, -1, 0, 0, -1, 0, 0, -1);
    return mat3(cross(b, c - b), cross(c, a - c), cross(a, b - a)) / volume;
}

Prepared prepare(uvec4 entry) {
    Look look = looks[entry.w];
    vec2 tangents = (look.flags & firstPerson) != 0 ? view.tangents.zw : view.tangents.xy;
    vec3 normal = normalOfQuad(entry.z);
    mat4x3 clip;
    mat4x2 uvs;
    mat4 colours;
    vec4 clear;
    for (uint corner = 0; corner < 4; ++corner) {
        vec3 position = quads[entry.z].corners[corner].xyz;
        uvs[corner] = vec2(quads[entry.z].corners[corner].w, quads[entry.z].v[corner]);
        colours[corner] = colourOfCorner(entry.z, corner, normal, (look.flags & takesSun) != 0, (look.flags & takesLiveSun) != 0) * look.tint;
        if ((look.flags & fallsOff) != 0)
            colours[corner] *= fadeByAngle(position, normal, look.environment, look.falloffBegin, look.falloffEnd);
        clear[corner] = clearness(length(position));
        if ((look.flags & hasEyeOffset) != 0) position = drawnNearer(position, look.eyeOffset);
        clip[corner] = vec3(vec2(dot(position, view.right.xyz), dot(position, view.down.xyz)) / tangents, dot(position, view.clipW.xyz));
    }
    return Prepared(Triangle[](Triangle(weightsOf(clip[0], clip[1], clip[2]), mat3x2(uvs[0], uvs[1], uvs[2]),
                                        mat3x4(colours[0], colours[1], colours[2]), clear.xyz),
                               Triangle(weightsOf(clip[0], clip[3], clip[2]), mat3x2(uvs[0], uvs[3], uvs[2]),
                                        mat3x4(colours[0], colours[3], colours[2]), clear.xwz)),
                    sizeOfImage(look.image), look.alphaRange, look.featherRate, look.flags, look.image);
}

// `point` is the pixel, from -1 to 1 across the view, with a z of 1.
void blend(uint number, vec3 point, float depth, inout vec3 colour) {
    uint side = dot(point, prepared[number].halves[0].weights[1]) >= 0 ? 0 : 1;
    mat3 weights = prepared[number].halves[side].weights;
    vec3 shares = point * weights;
    float nearness = shares.x + shares.y + shares.z;
    if (min(shares.x, shares.z) < 0 || !(nearness > 0) || shares.y < -1e-3 * nearness) return;

    // How the shares change from pixel to pixel, across and down.
    mat2x3 steps = mat2x3(transpose(weights)[0] * (2 / view.area.z), transpose(weights)[1] * (2 / view.area.w));
    vec2 slope = vec3(1) * steps;
    uint flags = prepared[number].flags;
    bool isOwn = (flags & firstPerson) != 0;
    float near = isOwn ? firstPersonNear : worldNear;
    // With a sprite's polygon offset.
    float biased = (nearness * 1.0004 + 3 * max(abs(slope.x), abs(slope.y))) * near * 0.5 + (isOwn ? 0.5 : 0);
    if (nearness * near > 1 || ((flags & testsDepth) != 0 && biased < depth)) return;

    float range = 1 / nearness;
    shares *= range;
    mat3x2 uvs = prepared[number].halves[side].uvs;
    vec2 uv = uvs * shares;
    vec2 across = (uvs * steps[0] - uv * slope.x) * range * prepared[number].imageSize;
    vec2 down = (uvs * steps[1] - uv * slope.y) * range * prepared[number].imageSize;
    vec2 spans = vec2(dot(across, across), dot(down, down));
    float level = 0.5 * log2(max(max(min(spans.x, spans.y), max(spans.x, spans.y) / 4), 1e-6));

    vec4 albedo = readImage(prepared[number].image, uv, level) * (prepared[number].halves[side].colours * shares);
    if ((flags & feathers) != 0 && !isOwn)
        albedo.a *= clamp(min(distanceOf(depth) - range, range) * prepared[number].featherRate, 0, 1);
    if (albedo.a < prepared[number].alphaRange.x || albedo.a >= prepared[number].alphaRange.y) return;

    float cover = (flags & premultiplies) != 0 ? albedo.a : 1;
    vec3 light = albedo.rgb * cover;
    if ((flags & fogged) != 0) {
        float clear = (flags & feathers) != 0
                          ? dot(prepared[number].halves[side].clearness, shares)
                          : clearness(range * length(vec3(point.xy * (isOwn ? view.tangents.zw : view.tangents.xy), 1)));
        light = mix((flags & adds) != 0 ? vec3(0) : view.fogColour.rgb * cover, min(light, sceneRange), clear);
    }
    vec4 source = clamp(vec4(light / sceneRange, albedo.a), 0, 1);
    if ((flags & scalesByAlpha) != 0) source.rgb *= source.a;
    if ((flags & screens) != 0) source.rgb *= 1 - colour;
    colour = min(source.rgb + colour * ((flags & adds) != 0 ? 1 : 1 - source.a), 1);
}

void main() {
    uvec2 tile = area.xy + gl_WorkGroupID.xy * tileSize;
    ivec2 pixel = min(ivec2(tile + gl_LocalInvocationID.xy), area.xy + area.zw - 1);
    vec3 point = vec3(placeOf(pixel + 0.5), 1);
    float depth = texelFetch(depthImage, pixel, 0).r;
    vec4 before = imageLoad(scene, pixel);
    vec3 colour = before.rgb;

    uint thread = gl_LocalInvocationIndex;
    for (uint start = 0; start < entryCount; start += threadCount) {
        if (thread < touching.length()) touching[thread] = 0;
        barrier();
        uvec4 entry = start + thread < entryCount ? entries[firstEntry + start + thread] : uvec4(0);
        bool touches = all(lessThan(uvec2(entry.x & 0xFFFF, entry.x >> 16), tile + tileSize)) &&
                       all(greaterThan(uvec2(entry.y & 0xFFFF, entry.y >> 16), tile));
        if (touches) atomicOr(touching[thread / 32], 1u << thread % 32);
        barrier();

        // This entry's place among those that touch the tile.
        uint rank = bitCount(touching[thread / 32] & ((1u << thread % 32) - 1));
        uint count = 0;
        for (uint word = 0; word < touching.length(); ++word) {
            if (word == thread / 32) rank += count;
            count += bitCount(touching[word]);
        }
        for (uint batch = 0; batch < count; batch += batchSize) {
            if (touches && rank - batch < batchSize) prepared[rank - batch] = prepare(entry);
            barrier();
            for (uint number = 0; number < min(count - batch, batchSize); ++number) blend(number, point, depth, colour);
            barrier();
        }
        barrier();
    }
    if (colour != before.rgb && pixel == tile + gl_LocalInvocationID.xy) imageStore(scene, pixel, vec4(colour, before.a));
}

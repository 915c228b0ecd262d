// Reads the sun's shadow maps, which src/render/cascades.h and moving_shadows.h describe.

struct Caster {
    vec4 place;    // as the sun sees it: its middle, and half its size
    vec4 inAtlas;  // its middle; a texel's share of the atlas; a texel's inches
};

layout(set = 0, binding = 5, std430) readonly buffer Casters { Caster casters[]; };
layout(set = 3, binding = 4) uniform sampler2DArrayShadow stillShadows;
layout(set = 3, binding = 5) uniform sampler2DArrayShadow movingShadows;

const float blankTexels = 3;
const float firstCascadeWidth = 1024;
const float cascadeGrowth = 3;
// As shares of a cascade's width from the camera: where it starts to give way to the next, and where it ends.
const float cascadeFade = 0.38;
const float cascadeReach = 0.46;

vec2 acrossSun(vec3 point) {
    return vec2(dot(point, view.shadowX.xyz), dot(point, view.shadowY.xyz));
}

// A surface must not shadow itself, so its points are lifted off it by this much for each inch of a texel.
vec3 liftOff(vec3 facing) {
    return facing * (1.2 - 0.7 * abs(dot(facing, view.sunDirection.xyz))) + view.sunDirection.xyz * 0.5;
}

// Averages a square of `taps` by `taps` comparisons about `place`, which follow the surface's slope.
float filtered(sampler2DArrayShadow map, vec3 place, float texel, float inches, vec3 point, vec3 facing, int taps) {
    vec2 slope = -acrossSun(facing) / max(dot(facing, view.sunDirection.xyz), 0.25) * inches * length(view.shadowDepth.xyz);
    float depth = dot(vec4(point, 1), view.shadowDepth);
    float sum = 0;
    for (int tap = 0; tap < taps * taps; ++tap) {
        vec2 offset = vec2(tap % taps, tap / taps) - 0.5 * (taps - 1);
        sum += texture(map, vec4(place.xy + offset * texel, place.z, max(depth + dot(offset, slope), 0)));
    }
    return sum / (taps * taps);
}

float sunInCascade(int cascade, float width, vec3 point, vec3 facing, int taps) {
    float texel = view.shadowY.w;
    point += liftOff(facing) * (texel * width);
    vec2 middle = acrossSun(point) / width + view.cascades[cascade].xy + view.cascades[cascade].zw;
    return filtered(stillShadows, vec3(middle, view.shadowX.w + cascade), texel, texel * width, point, facing, taps);
}

float sunPastMovers(vec3 point, vec3 facing, int taps) {
    vec2 across = acrossSun(point) + view.casterShift.xy;
    vec3 lift = liftOff(facing);
    float seen = 1;
    for (uint i = view.firstCaster; i < view.firstCaster + view.casterCount; ++i) {
        vec4 place = casters[i].place;
        if (any(greaterThan(abs(across - place.xy), place.zw))) continue;
        vec4 inAtlas = casters[i].inAtlas;
        vec2 texels = (across - place.xy) / inAtlas.w + acrossSun(lift);
        if (any(greaterThan(abs(texels), place.zw / inAtlas.w - (blankTexels - 1)))) continue;
        seen = min(seen, filtered(movingShadows, vec3(inAtlas.xy + texels * inAtlas.z, 0), inAtlas.z, inAtlas.w,
                                  point + lift * inAtlas.w, facing, taps));
    }
    return seen;
}

// x: how much of the sun the point sees. y: how far that counts, which falls to 0 beyond the last cascade.
vec2 liveSun(vec3 point, vec3 facing, int taps, bool withMoving) {
    if (view.shadowY.w == 0) return vec2(1, 0);
    float away = max(abs(dot(point, view.shadowX.xyz)), abs(dot(point, view.shadowY.xyz)));
    float sum = 0;
    float covered = 0;
    float width = firstCascadeWidth;
    for (int cascade = 0; cascade < cascadeCount && covered < 1; ++cascade) {
        float share = clamp((cascadeReach - away / width) / (cascadeReach - cascadeFade), 0, 1) - covered;
        if (share > 0) {
            sum += share * sunInCascade(cascade, width, point, facing, taps);
            covered += share;
        }
        width *= cascadeGrowth;
    }
    if (withMoving && sum > 0) sum *= sunPastMovers(point, facing, taps);
    return vec2(covered > 0 ? sum / covered : 1, covered);
}

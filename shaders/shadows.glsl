// Reads the sun's shadow maps, which src/render/cascades.h describes.

layout(set = 3, binding = 4) uniform sampler2DArrayShadow stillShadows;
layout(set = 3, binding = 5) uniform sampler2DArrayShadow movingShadows;

const float firstCascadeWidth = 1024;
const float cascadeGrowth = 3;
// As shares of a cascade's width from the camera: where it starts to give way to the next, and where it ends.
const float cascadeFade = 0.38;
const float cascadeReach = 0.46;

// Averages a square of `taps` by `taps` comparisons.
float sunInCascade(int cascade, float width, vec3 point, vec3 facing, int taps, bool withMoving) {
    float texel = view.shadowY.w;
    float towardsSun = dot(facing, view.sunDirection.xyz);
    // A surface must not shadow itself, so the point is lifted off it, and the taps follow its slope.
    point += (facing * (1.2 - 0.7 * abs(towardsSun)) + view.sunDirection.xyz * 0.5) * (texel * width);
    vec2 slope = -vec2(dot(facing, view.shadowX.xyz), dot(facing, view.shadowY.xyz)) / max(towardsSun, 0.25);
    slope *= width * length(view.shadowDepth.xyz);

    vec2 middle = vec2(dot(point, view.shadowX.xyz), dot(point, view.shadowY.xyz)) / width + view.cascades[cascade].xy;
    float depth = dot(vec4(point, 1), view.shadowDepth);
    float layer = view.shadowX.w + cascade;
    float sum = 0;
    for (int tap = 0; tap < taps * taps; ++tap) {
        vec2 offset = (vec2(tap % taps, tap / taps) - 0.5 * (taps - 1)) * texel;
        vec4 place = vec4(middle + offset, layer, max(depth + dot(offset, slope), 0));
        float seen = texture(stillShadows, place + vec4(view.cascades[cascade].zw, 0, 0));
        sum += withMoving && seen > 0 ? min(seen, texture(movingShadows, place)) : seen;
    }
    return sum / (taps * taps);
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
            sum += share * sunInCascade(cascade, width, point, facing, taps, withMoving);
            covered += share;
        }
        width *= cascadeGrowth;
    }
    return vec2(covered > 0 ? sum / covered : 1, covered);
}

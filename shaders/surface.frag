#version 450
// Every surface but the sky. Each pipeline specialises it, and pays only for the features that it uses.
// As in CoD4, light is added and multiplied in gamma space. docs/rendering.md has the formulas.

#define VARYING in
#include "interface.glsl"
#include "varyings.glsl"

// The values are those of the enums in src/render/pipeline_key.h.
const uint unlit = 0, byLightmap = 1, byGrid = 2;
const uint noLight = 0, sun = 1, localLight = 2;
const uint matte = 0, reflectsProbe = 1, reflectsAmbient = 2;
const uint straight = 0, premultiplied = 1, fadesToWhite = 2;

layout(constant_id = 0) const uint lighting = unlit;
layout(constant_id = 1) const uint directLight = noLight;
layout(constant_id = 2) const uint specular = matte;
layout(constant_id = 3) const uint alphaUse = straight;
layout(constant_id = 4) const bool hasNormalMap = false;
layout(constant_id = 5) const bool hasDetailMap = false;
layout(constant_id = 6) const bool testsAlpha = false;
layout(constant_id = 7) const bool addsToPicture = false;

layout(set = 1, binding = 0) uniform sampler2D primaryLightmap;
layout(set = 1, binding = 1) uniform sampler2D secondaryLightmap;
layout(set = 1, binding = 2) uniform samplerCubeArray probes;

layout(set = 2, binding = 0) uniform sampler2D colourMap;
layout(set = 2, binding = 1) uniform sampler2D normalMap;
layout(set = 2, binding = 2) uniform sampler2D specularMap;
layout(set = 2, binding = 3) uniform sampler2D detailMap;

layout(location = 0) out vec4 result;

struct Light {
    vec3 direction;  // towards the light
    vec3 colour;     // as much as reaches this point
};

// Normal maps and lightmaps store a direction in tangent space as its x and y at z = 1.
vec3 fromSlope(float x, float y) {
    return normalize(vec3(x * 4.08 - 2.08, y * 4.064516 - 2.064516, 1));
}

vec3 lightmapAmbient(vec3 bump) {
    vec4 upper = textureLod(secondaryLightmap, vec2(uv.z, uv.w * 0.5), 0);
    vec4 lower = textureLod(secondaryLightmap, vec2(uv.z, uv.w * 0.5 + 0.5), 0);
    return upper.rgb * bump.z + lower.rgb * max(dot(bump, fromSlope(upper.a, lower.a)), 0);
}

vec3 gridAmbient(vec3 facing) {
    vec3 weight = facing * facing;
    return instances[instance].ambient[facing.x >= 0 ? 0 : 1].rgb * weight.x +
           instances[instance].ambient[facing.y >= 0 ? 2 : 3].rgb * weight.y +
           instances[instance].ambient[facing.z >= 0 ? 4 : 5].rgb * weight.z;
}

// The one light that the baked ambient light leaves out.
Light primaryLight() {
    if (directLight == noLight) return Light(vec3(0), vec3(0));
    float visibility =
        lighting == byGrid ? instances[instance].sunVisibility : textureLod(primaryLightmap, uv.zw, 0).r;
    if (directLight == sun) return Light(view.sunDirection.xyz, view.sunColour.rgb * visibility);

    vec3 offset = constants.lightOrigin - view.origin.xyz - position;
    float range = max(length(offset), 1e-3);
    vec3 direction = offset / range;
    float falloff = max(1 - range * constants.lightInverseRadius, 0);
    float cone = dot(direction, constants.spotDirection) * constants.spotRamp.x + constants.spotRamp.y;
    cone = cone > 0 ? pow(min(cone, 1), constants.spotExponent) : 0;
    return Light(direction, constants.lightColour * (visibility * falloff * cone));
}

vec3 reflection(vec3 facing, vec3 ambient, Light light) {
    vec4 shine = texture(specularMap, uv.xy);  // a colour, and gloss in alpha
    vec3 sight = normalize(position);
    vec3 mirrored = reflect(sight, facing);

    // Without probes, imagine mid-grey surroundings in the same light, on a probe's scale of one quarter.
    vec3 surroundings = ambient * 0.125;
    if (specular == reflectsProbe) {
        float probe = lighting == byGrid ? instances[instance].probe : constants.probe;
        vec4 texel = textureLod(probes, vec4(mirrored, probe), 6 - 8 * shine.a);
        surroundings = texel.rgb * texel.a;
    }
    if (directLight != noLight) {
        float sharpness = exp(6.5 * shine.a) + 7;
        float glint = min(exp((dot(mirrored, light.direction) - 0.99925) * sharpness), 1);
        surroundings += light.colour * (glint * constants.environment.w);
    }
    float grazing = pow(max(1 - abs(dot(sight, facing)), 1e-6), constants.environment.z);
    return shine.rgb * surroundings * mix(constants.environment.x, constants.environment.y, grazing);
}

// What lies behind a blended surface is fogged already, so one that adds or multiplies only fades away.
vec3 fogFor(float alpha) {
    if (addsToPicture) return vec3(0);
    if (alphaUse == fadesToWhite) return vec3(1);
    return view.fogColour.rgb * (alphaUse == premultiplied ? alpha : 1);
}

void main() {
    vec4 albedo = texture(colourMap, uv.xy);
    if (hasDetailMap) albedo.rgb += texture(detailMap, uv.xy * constants.detailScale).rgb - 0.5;
    albedo *= colour * constants.tint;

    vec3 shaded = albedo.rgb;
    vec3 reflected = vec3(0);
    if (lighting != unlit) {
        vec3 bump = vec3(0, 0, 1);
        vec3 facing = normal;
        if (hasNormalMap) {
            vec4 texel = texture(normalMap, uv.xy);
            bump = fromSlope(texel.a, texel.g);
            vec3 binormal = cross(normalize(normal), tangent.xyz) * tangent.w;
            facing = bump.x * tangent.xyz + bump.y * binormal + bump.z * normal;
        }
        facing = normalize(facing);

        vec3 ambient = lighting == byGrid ? gridAmbient(facing) : lightmapAmbient(bump);
        Light light = primaryLight();
        shaded *= ambient + light.colour * max(dot(facing, light.direction), 0);
        if (specular != matte) reflected = reflection(facing, ambient, light);
    }

    if (alphaUse == premultiplied) {
        // Clear glass still reflects; only the vertices' alpha fades that.
        shaded *= albedo.a;
        reflected *= colour.a;
    }
    if (alphaUse == fadesToWhite) shaded = mix(vec3(1), shaded, colour.a);
    result = vec4(mix(fogFor(albedo.a), min(shaded + reflected, 1), clearness(length(position))), albedo.a);

    // Last, because the texture reads above take their mip from neighbouring pixels.
    if (testsAlpha && (albedo.a < constants.alphaRange.x || albedo.a >= constants.alphaRange.y)) discard;
}

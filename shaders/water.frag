#version 450
// Water: waves that mirror the surroundings and the sun, over a body that hides more as it deepens.

#include "fragment.glsl"

#include "lighting.glsl"

layout(location = 0) out vec4 result;

const float halfHidingInches = 14;
const float shoreInches = 2;

// The colour map holds slopes, and repeats every `inches`. `drift` is in repeats for each 100 s, and whole,
// so that the clock may start over.
vec2 slopeOfWaves(vec2 place, float inches, vec2 drift) {
    return texture(colourMap, place / inches + fract(drift * (view.origin.w / 100))).rg * 2 - 1;
}

void main() {
    vec2 place = position.xy + view.origin.xy;
    vec2 slope = slopeOfWaves(place, 470, vec2(2, 1)) * 0.16 + slopeOfWaves(place.yx, 131, vec2(-3, 5)).yx * 0.2 +
                 slopeOfWaves(-place, 43, vec2(9, -4)) * -0.12;
    vec3 sight = normalize(position);
    vec3 facing = normalize(normalize(normal) - vec3(slope, 0));
    vec3 mirrored = reflect(sight, facing);
    mirrored.z = abs(mirrored.z);

    vec3 body = constants.tint.rgb;
    Light light = Light(view.sunDirection.xyz, view.sunColour.rgb);
    if (lighting != unlit) {
        Shade shade = shadeHere();
        light = primaryLight(shade);
        body *= lightmapAmbient(vec3(0, 0, 1)) + light.colour * max(dot(facing, light.direction), 0) +
                pointLight(facing, shade.lights);
    }

    vec3 seen = mix(view.fogColour.rgb, textureLod(sky, mirrored, 0).rgb, clearness(300 / max(mirrored.z, 1e-3)));
    if (specular == reflectsProbe) {
        // The probe knows the banks, and the sky has the detail.
        vec4 texel = textureLod(probes, vec4(mirrored, constants.probe), 0);
        seen = mix(texel.rgb * texel.a * 4, seen, 0.5);
    }
    float grazing = pow(max(1 - abs(dot(sight, facing)), 1e-6), constants.environment.z);
    float fresnel = clamp(mix(constants.environment.x, constants.environment.y, grazing), 0, 1);
    float glint = pow(max(dot(mirrored, light.direction), 1e-6), 400) * constants.environment.w;

    float depth = max(gapBehind(), 0);
    float hidden = 1 - exp2(-depth / halfHidingInches);
    float alpha = mix(hidden, 1, fresnel);
    vec3 shaded = mix(body * hidden, seen, fresnel) + light.colour * glint;
    shaded = mix(view.fogColour.rgb * alpha, shaded, clearness(length(position)));
    result = vec4(shaded / sceneRange, alpha) * (min(depth / shoreInches, 1) * colour.a);
}

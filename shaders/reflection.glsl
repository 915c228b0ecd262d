// What a shiny surface mirrors. docs/rendering.md has the formulas.

// How tightly CoD4 gathers a highlight about the mirror direction.
float sharpnessOf(float gloss) {
    return exp(6.5 * gloss) + 7;
}

// On a probe's scale, which is a quarter of the light's.
vec3 surroundings(vec3 mirrored, float gloss, vec3 ambient) {
    // Without probes, imagine mid grey in the same light.
    if (specular != reflectsProbe) return ambient * 0.125;
    float probe = lighting == byGrid ? instances[instance].probe : float(instance);
    vec4 texel = textureLod(probes, vec4(mirrored, probe), 6 - 8 * gloss);
    return texel.rgb * texel.a;
}

// CoD4's own, to be added to the matte colour. `shine` is a colour, with gloss in alpha.
vec3 originalReflection(vec4 shine, vec3 sight, vec3 facing, vec3 ambient, Light light) {
    vec3 mirrored = reflect(sight, facing);
    float glint = min(exp((dot(mirrored, light.direction) - 0.99925) * sharpnessOf(shine.a)), 1);
    vec3 seen = surroundings(mirrored, shine.a, ambient) + light.colour * (glint * constants.environment.w);
    float grazing = pow(max(1 - abs(dot(sight, facing)), 1e-6), constants.environment.z);
    return shine.rgb * seen * mix(constants.environment.x, constants.environment.y, grazing);
}

// A GGX microfacet layer over the matte colour `below`, and the change that it makes to that. Energy is
// counted in linear light, taken as the square of a colour.
vec3 physicalReflection(vec3 below, vec4 shine, vec3 sight, vec3 facing, vec3 ambient, Light light) {
    // The roughness whose lobe is as wide as the original's. A narrower one would sparkle.
    float alphaSquared = max(0.5 / sharpnessOf(shine.a), 0.004);
    float alpha = sqrt(alphaSquared);
    vec3 headOn = min(shine.rgb * shine.rgb * (constants.environment.x * 0.25), 1);
    vec3 edgeOn = max(headOn, min(luminance(shine.rgb) * 2, 1) * min(constants.environment.y * 0.25, 1));
    float towardsEye = max(-dot(sight, facing), 1e-3);

    // Schlick's Fresnel term, which a rough surface averages away.
    vec3 share = mix(headOn, edgeOn, pow(1 - min(towardsEye, 0.9999), 5) / (1 + 8 * alpha));
    // A probe stands in the open, and must not light up a dark corner.
    vec3 seen = surroundings(reflect(sight, facing), shine.a, ambient) * min(luminance(ambient) * 12, 4);
    vec3 linear = mix(below * below, seen * seen, share);

    if (directLight != noLight) {
        vec3 halfway = normalize(light.direction - sight);
        float alongHalf = max(dot(facing, halfway), 0);
        float towardsLight = max(dot(facing, light.direction), 0);
        float spread = alongHalf * alongHalf * (alphaSquared - 1) + 1;
        float masking = 0.5 / mix(2 * towardsLight * towardsEye, towardsLight + towardsEye, alpha);
        vec3 fresnel = mix(headOn, edgeOn, pow(clamp(1 + dot(sight, halfway), 1e-4, 1), 5));
        float strength = constants.environment.w / 0.625;  // 1 for the usual material
        linear += light.colour * light.colour * fresnel *
                  (alphaSquared / (spread * spread) * masking * towardsLight * strength);
    }
    return sqrt(max(linear, 0)) - below;
}

// The light that falls on a fragment. As in CoD4, it adds and multiplies in gamma space.

struct Light {
    vec3 direction;  // towards the light
    vec3 colour;     // as much as reaches this point
};

struct Shade {
    float sunVisibility;
    float liveShare;  // how far that stands in for the baked visibility
    float openness;   // what ambient occlusion leaves
    uint lights;      // a bit for each point light that may reach it
};

Shade shadeHere() {
    uint allLights = (1u << view.lightCount) - 1;
    if (shading == unshaded) return Shade(0, 0, 1, allLights);
    vec4 texel = texelFetch(shadeImage, ivec2(gl_FragCoord.xy), 0);
    return Shade(texel.r, texel.g, texel.b, uint(texel.a * 255 + 0.5) * 0x101 & allLights);
}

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

// `bump` is the normal in tangent space, and `facing` the same in the world.
vec3 ambientLight(vec3 bump, vec3 facing, Shade shade) {
    vec3 baked = (lighting == byGrid ? gridAmbient(facing) : lightmapAmbient(bump)) * shade.openness;
    if (shading != traced) return baked;
    return max(baked, texelFetch(tracedImage, ivec2(gl_FragCoord.xy), 0).rgb * bump.z);
}

float bakedVisibility() {
    return lighting == byGrid ? instances[instance].sunVisibility : textureLod(primaryLightmap, uv.zw, 0).r;
}

// The one light that the baked ambient light leaves out.
Light primaryLight(Shade shade) {
    if (directLight == noLight) return Light(vec3(0, 0, 1), vec3(0));
    if (directLight == sun) {
        float visibility = shade.sunVisibility;
        if (shade.liveShare < 1) visibility = mix(bakedVisibility(), visibility, shade.liveShare);
        return Light(view.sunDirection.xyz, view.sunColour.rgb * visibility);
    }
    vec3 offset = constants.lightOrigin - view.origin.xyz - position;
    float range = max(length(offset), 1e-3);
    vec3 direction = offset / range;
    float fade = max(1 - range * constants.lightInverseRadius, 0);
    float cone = dot(direction, constants.spotDirection) * constants.spotRamp.x + constants.spotRamp.y;
    cone = cone > 0 ? pow(min(cone, 1), constants.spotExponent) : 0;
    return Light(direction, constants.lightColour * (bakedVisibility() * fade * cone));
}

vec3 pointLight(vec3 facing, uint lights) {
    vec3 sum = vec3(0);
    for (; lights != 0; lights &= lights - 1) {
        PointLight light = view.lights[findLSB(lights)];
        vec3 offset = light.place.xyz - position;
        float nearness = inversesqrt(max(dot(offset, offset), 1e-4));
        sum += light.colour.rgb * (max(nearness - light.place.w, 0) * max(dot(facing, offset), 0));
    }
    return sum;
}

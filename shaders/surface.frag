#version 450
// Most surfaces. Each pipeline specialises it, and pays only for the features that it uses.
// docs/rendering.md has the formulas.

#include "fragment.glsl"

#include "lighting.glsl"
#include "reflection.glsl"

layout(location = 0) out vec4 result;

// The colour that leaves the picture as it is, or for an ordinary surface the fog's. What lies behind a
// blended surface is fogged already, so one that adds or multiplies only fades away.
vec3 fogFor(float alpha) {
    if (addsToPicture) return vec3(0);
    if (alphaUse == fadesToWhite) return vec3(1);
    if (alphaUse == fadesToGrey) return vec3(0.5);
    return view.fogColour.rgb * (alphaUse == premultiplied ? alpha : 1);
}

void main() {
    vec4 albedo = colourHere();
    if (hasDetailMap) {
        vec3 detail = texture(detailMap, uv.xy * constants.detailScale).rgb - 0.5;
        albedo.rgb = masksDetail ? clamp(albedo.rgb + detail * albedo.a, 0, 1) : albedo.rgb + detail;
    }
    vec4 tint = colour;
    if (feathers) tint.a *= feathering();
    albedo *= tint * constants.tint;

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

        Shade shade = shadeHere();
        vec3 ambient = ambientLight(bump, facing, shade);
        Light light = primaryLight(shade);
        shaded *= ambient + light.colour * max(dot(facing, light.direction), 0) + pointLight(facing, shade.lights);
        if (specular != matte) {
            vec4 shine = texture(specularMap, uv.xy);
            vec3 sight = normalize(position);
            reflected = view.hasOriginalLook ? originalReflection(shine, sight, facing, ambient, light)
                                             : physicalReflection(shaded, shine, sight, facing, ambient, light);
        }
    }

    if (alphaUse == premultiplied) {
        // Clear glass still reflects; only the vertices' alpha fades that.
        shaded *= albedo.a;
        reflected = max(reflected, 0) * tint.a;
    }
    shaded += reflected;
    if (alphaUse == fadesToWhite || alphaUse == fadesToGrey) shaded = mix(fogFor(0), shaded, tint.a);
    if (isFogged) shaded = mix(fogFor(albedo.a), min(shaded, sceneRange), feathers ? softClearness : clearness(length(position)));
    result = vec4(writesScene ? shaded / sceneRange : shaded, albedo.a);

    // Last, because the texture reads above take their mip from neighbouring pixels.
    if (testsAlpha && failsAlphaTest(albedo.a)) discard;
}

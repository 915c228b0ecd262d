// From the scene's light to the picture's colour. src/render/grading.h works out the figures.

layout(push_constant) uniform Grading {
    ivec4 area;
    vec3 darkTint;
    float desaturation;
    vec3 lightTint;
    float bias;
    float exposure;
    float contrastPower;
    float shoulder;  // where bright colours start to roll off; 1 clips them
    float glare;
    float glowCutoff;
    float glowDesaturation;
    float glowIntensity;
    float bloom;
    vec4 flare;  // the sun's pixel, the flare's radius in pixels, and its strength
} grading;

layout(set = 3, binding = 0) uniform sampler2D scene;

const float midGrey = 0.45;

vec3 exposed(vec4 texel) {
    return texel.rgb * (sceneRange * grading.exposure);
}

vec3 developed(vec3 light) {
    if (grading.contrastPower != 1) light = midGrey * pow(light / midGrey + 1e-6, vec3(grading.contrastPower));
    float room = 1 - grading.shoulder;
    vec3 colour = min(light, grading.shoulder);
    if (room > 0) colour += room * (1 - exp((colour - light) / room));

    float grey = luminance(colour);
    colour = mix(colour, vec3(grey), grading.desaturation) * mix(grading.darkTint, grading.lightTint, grey);
    return clamp(colour + grading.bias, 0, 1);
}

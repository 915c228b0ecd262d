#version 450
// Heat haze and shock waves: the scene behind, from a little to one side.

#include "fragment.glsl"

layout(location = 0) out vec4 result;

// The material's scale is taken as pixels of a screen this high.
const float scaleHeight = 480;

void main() {
    vec4 texel = texture(colourMap, uv.xy);
    float strength = texel.a * colour.a * (feathers ? feathering() : 1);
    vec2 shift = (texel.rg * 2 - 1) * constants.detailScale * (strength * view.area.w / scaleHeight);
    vec2 from = clamp(gl_FragCoord.xy + shift, view.area.xy + 0.5, view.area.xy + view.area.zw - 0.5);
    // What stands in front of the haze must not be drawn into it.
    if (texelFetch(depthImage, ivec2(from), 0).r > gl_FragCoord.z) from = gl_FragCoord.xy;
    result = vec4(textureLod(behindImage, from / textureSize(behindImage, 0), 0).rgb, min(strength * 16, 1));
}

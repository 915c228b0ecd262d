// What all compute shaders share. Each runs over a rectangle, which is the first of its push constants, and
// finds its images in set 3: those that it reads from binding 0 on, and those that it writes from binding 6.

#include "view.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

// Gives this invocation's pixel, or false beyond the rectangle's edge.
bool findPixel(ivec4 area, out ivec2 pixel) {
    pixel = area.xy + ivec2(gl_GlobalInvocationID.xy);
    return all(lessThan(ivec2(gl_GlobalInvocationID.xy), area.zw));
}

// A view never reads its neighbour's pixels.
ivec2 keptInside(ivec4 area, ivec2 pixel) {
    return clamp(pixel, area.xy, area.xy + area.zw - 1);
}

// `point` is in pixels.
vec4 sampleInside(sampler2D image, ivec4 area, vec2 point) {
    return textureLod(image, clamp(point, area.xy + 0.5, area.xy + area.zw - 0.5) / textureSize(image, 0), 0);
}

// What the two kernels of temporal smoothing share.

layout(push_constant) uniform Constants {
    ivec4 area;
    bool isScope;
    bool hasPast;
    bool hasVeil;  // something was blended
    bool hasMotion;
};

// The corners of a scope's square belong to the view around it.
bool findOwnPixel(out ivec2 pixel) {
    if (!findPixel(area, pixel)) return false;
    return !isScope || distance(pixel + 0.5, area.xy + area.zw * 0.5) <= area.w * 0.5 + 1;
}

// A history holds its colours as brightness, orange and green.
vec3 toLumaChroma(vec3 colour) {
    return colour * mat3(0.25, 0.5, 0.25, 0.5, 0, -0.5, -0.25, 0.5, -0.25);
}

vec3 fromLumaChroma(vec3 colour) {
    return mat3(1, 1, 1, 1, 0, -1, -1, 1, -1) * colour;
}

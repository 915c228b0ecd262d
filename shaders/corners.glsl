// What a material does at a corner, whether a vertex shader or blend.comp works it out.

vec3 falloffTint(uint begin, uint end, float weight) {
    return mix(unpackUnorm4x8(end).rgb, unpackUnorm4x8(begin).rgb, weight);
}

// A beam fades as it turns edge-on. `figures` are the material's.
vec4 fadeByAngle(vec3 position, vec3 normal, vec4 figures, uint begin, uint end) {
    float along = dot(position, normal);
    float squaredCosine = along * along / max(dot(position, position) * dot(normal, normal), 1e-12);
    float weight = clamp(squaredCosine * figures.z + figures.w, 0, 1);
    return vec4(falloffTint(begin, end, weight), weight);
}

vec3 drawnNearer(vec3 position, float inches) {
    return position * max(1 - inches / max(length(position), 1e-3), 0.25);
}

// Chance, made from whole numbers so that it is the same on every GPU.

const float pi = 3.141593;
const float goldenAngle = 2.399963;

// From 0 to 1, and different for each pixel and seed.
float noise(ivec2 pixel, uint seed) {
    uint bits = uint(pixel.x) * 0x9E3779B1u + uint(pixel.y) * 0x85EBCA77u + seed * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 12) * 0x297A2D39u;
    return float(bits >> 16) / 65535;
}

// Every square of 4 by 4 pixels holds each sixteenth from 0 to 1 once, so a blur of that size leaves no noise.
float interleaved(ivec2 pixel) {
    int mixed = pixel.x ^ pixel.y;
    return (((mixed & 1) << 3 | (pixel.y & 1) << 2 | (mixed & 2) | (pixel.y & 2) >> 1) + 0.5) / 16;
}

vec2 onCircle(float angle) {
    return vec2(cos(angle), sin(angle));
}

// What the shaders are given. src/render/shader_data.h is the same from the other side.
//
// All positions are relative to the camera, so that they stay exact far from the map's origin.

layout(set = 0, binding = 0) uniform View {
    vec4 clipX;  // the rows of the projection
    vec4 clipY;
    vec4 clipW;  // w: the distance to the near plane
    vec4 origin;  // the camera in the world
    vec4 sunDirection;
    vec4 sunColour;
    vec4 fogColour;
    vec4 fogRange;  // x: where it starts; y: one over the distance that hides half, or 0

    // For lens.frag alone.
    vec4 lensArea;   // the view's middle and half its size, as texture coordinates
    vec4 lensLimit;  // xy: how far from its middle a sample stays within it; zw: its half tangents
    vec4 lensGlass;  // distortion, vignette and aberration
    vec4 lensSmear;  // xy: the turn, in radians across and down; z: the blur
    vec4 lensFilm;   // x: the grain; z: its seed
} view;

struct Instance {
    mat3x4 placement;  // applied as `vec4(point, 1) * placement`
    vec4 ambient[6];   // on faces towards +x, -x, +y, -y, +z and -z
    float sunVisibility;
    float probe;
    uint firstBone;
};

struct Quad {
    vec4 corners[4];
    vec4 colour;
    vec4 uvRange;
};

layout(set = 0, binding = 1, std430) readonly buffer Instances { Instance instances[]; };
layout(set = 0, binding = 2, std430) readonly buffer Bones { mat3x4 bones[]; };
layout(set = 0, binding = 3, std430) readonly buffer Quads { Quad quads[]; };

layout(push_constant) uniform Constants {
    // The material.
    vec4 tint;
    vec4 environment;  // Fresnel minimum, maximum and power; the strength of a light's glint
    vec2 detailScale;
    vec2 alphaRange;  // the alpha test passes from x up to, but not including, y

    // A batch of world surfaces.
    vec3 lightOrigin;
    float lightInverseRadius;
    vec3 lightColour;
    float probe;
    vec3 spotDirection;
    float spotExponent;
    vec2 spotRamp;  // scale and bias that take a cosine to 0 at the cone's edge and 1 inside it
    vec2 uvScale;
} constants;

// Depth is near / distance: reversed, which suits a floating-point buffer, and without a far plane.
vec4 project(vec3 position) {
    return vec4(dot(position, view.clipX.xyz), dot(position, view.clipY.xyz), view.clipW.w,
                dot(position, view.clipW.xyz));
}

// How much of a thing at this distance shows through the fog.
float clearness(float range) {
    return exp2(min(view.fogRange.x - range, 0) * view.fogRange.y);
}

// `bytes` is a packed unit vector, read as four values from 0 to 1.
vec3 unpackVector(vec4 bytes) {
    return (bytes.xyz * 255 - 127) * ((bytes.w * 255 + 192) / 32385);
}

// The lists that a frame uploads. src/render/shader_data.h is the same from the other side.

const uint wasHere = 0, wasAsNext = 1, wasNowhere = 2;

struct Instance {
    mat3x4 placement;  // in the world; applied as `vec4(point, 1) * placement`
    vec4 ambient[6];   // on faces towards +x, -x, +y, -y, +z and -z
    float sunVisibility;
    float probe;
    uint firstBone;
    uint before;  // where the last frame had it
};

struct Quad {
    vec4 corners[4];  // w: the texture's u
    vec4 v;
    uvec4 tints;
    vec4 colour;
    vec4 sunlight;  // what the sun adds to the colour; w: how visible the light grid has it
};

layout(set = 0, binding = 1, std430) readonly buffer Instances { Instance instances[]; };
layout(set = 0, binding = 2, std430) readonly buffer Bones { mat3x4 bones[]; };
layout(set = 0, binding = 3, std430) readonly buffer Quads { Quad quads[]; };
// A draw's instances are a range of these numbers.
layout(set = 0, binding = 4, std430) readonly buffer Picks { uint picks[]; };

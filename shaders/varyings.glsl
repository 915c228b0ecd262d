// What a vertex shader hands to surface.frag. The includer defines VARYING as `in` or `out`. Drivers drop
// those that a specialisation does not read.

layout(location = 0) VARYING vec4 uv;  // xy for the material, zw for the lightmap
layout(location = 1) VARYING vec4 colour;
layout(location = 2) VARYING vec3 position;  // for motion.frag, that of the last frame
layout(location = 3) VARYING vec3 normal;
layout(location = 4) VARYING vec4 tangent;  // w: the sign of the binormal
layout(location = 5) flat VARYING uint instance;  // on the map's own surfaces, the layer of their probe
layout(location = 6) VARYING float softClearness;  // soft particles are many, so their fog goes by vertex

// What the ray-tracing shaders share.

struct Hit {
    vec3 colour;  // linear
    float range;  // below 0 for the sky
    vec3 facing;
    bool glows;
};

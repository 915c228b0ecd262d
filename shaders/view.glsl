// One camera, as every shader knows it. src/render/shader_data.h is the same from the other side.
//
// All positions are relative to the camera, so that they stay exact far from the map's origin.

// The scene's image holds gamma-space colours from 0 to this.
const float sceneRange = 2;
// The near planes, in inches. The world has depths below a half, and first-person things those above.
const float worldNear = 2;
const float firstPersonNear = 0.1;

const int cascadeCount = 3;

struct PointLight {
    vec4 place;  // w: one over its radius
    vec4 colour;
};

layout(set = 0, binding = 0) uniform View {
    vec4 clipX;  // the rows of the projection
    vec4 clipY;
    vec4 clipZ;
    vec4 clipW;
    vec4 origin;  // the camera in the world; w: a clock, in seconds
    vec4 right;
    vec4 down;
    vec4 tangents;  // of half the field of view: the world's, and that of first-person things
    vec4 area;      // its corner and size in the scene's image, in pixels
    vec4 sunDirection;
    vec4 sunColour;
    vec4 fogColour;
    vec4 fogRange;  // x: where it starts; y: one over the distance that hides half, or 0

    vec4 shadowX;      // the axes of the shadow maps; w: the first layer that is this camera's
    vec4 shadowY;      // w: a texel's share of a map's width, or 0 without shadows
    vec4 shadowDepth;  // a plane equation
    // xy: where the camera is in the square that the cascade covers; zw: where that starts in its map
    vec4 cascades[cascadeCount];

    uint lightCount;
    bool hasOriginalLook;
    uint firstCaster;  // see shadows.glsl
    uint casterCount;
    vec4 casterShift;  // from the camera that their places are relative to, as the sun sees it

    // See src/render/history.h. xy: the pixels by which the projection shifts the picture; z: the last frame's clock;
    // w: the mips by which textures are sharper for it
    vec4 jitter;
    vec4 lastClip[3];  // the last frame's x, y and w, without its jitter

    PointLight lights[16];
} view;

// From -1 to 1 across the view and down it, of what the scene's image shows at a point in pixels.
vec2 placeOf(vec2 point) {
    return (point - view.jitter.xy - view.area.xy) / view.area.zw * 2 - 1;
}

// In pixels, where the last frame had a position or, with a w of 0, a direction.
vec2 lastSeenAt(vec4 point) {
    vec2 place = vec2(dot(point, view.lastClip[0]), dot(point, view.lastClip[1])) / max(dot(point, view.lastClip[2]), 1e-3);
    return view.area.xy + view.area.zw * (clamp(place, -3, 3) * 0.5 + 0.5);
}

// A camera's depth is near / distance: reversed, which suits a floating-point buffer, and with no far plane.
vec4 project(vec3 position) {
    vec4 point = vec4(position, 1);
    return vec4(dot(point, view.clipX), dot(point, view.clipY), dot(point, view.clipZ), dot(point, view.clipW));
}

bool isFirstPerson(float depth) {
    return depth >= 0.5;
}

// Along the line of sight. The sky is very far.
float distanceOf(float depth) {
    return (isFirstPerson(depth) ? firstPersonNear : worldNear) / max(fract(min(depth, 0.999) * 2), 1e-9);
}

// How much of a thing at this distance shows through the fog.
float clearness(float range) {
    return exp2(min(view.fogRange.x - range, 0) * view.fogRange.y);
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.299, 0.587, 0.114));
}

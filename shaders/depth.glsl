// The surface that a pixel shows, from the depth image alone.

layout(set = 3, binding = 0) uniform sampler2D depthImage;

struct Point {
    vec3 position;
    vec3 facing;
    float range;  // along the line of sight
    bool isSky;
    bool isFirstPerson;
};

float depthAt(ivec2 pixel) {
    ivec4 area = ivec4(view.area);
    return texelFetch(depthImage, clamp(pixel, area.xy, area.xy + area.zw - 1), 0).r;
}

vec3 positionAt(ivec2 pixel, float range, bool firstPerson) {
    vec2 slope = placeOf(pixel + 0.5) * (firstPerson ? view.tangents.zw : view.tangents.xy);
    return (view.clipW.xyz + view.right.xyz * slope.x + view.down.xyz * slope.y) * range;
}

// One pixel's way across the surface. A plane's depth is linear on the screen, so the side that continues
// this pixel's surface is the one whose two neighbours point at its depth.
vec3 acrossSurface(ivec2 pixel, ivec2 way, float depth, vec3 position) {
    float before = depthAt(pixel - way);
    float after = depthAt(pixel + way);
    bool goesBack = abs(2 * before - depthAt(pixel - 2 * way) - depth) < abs(2 * after - depthAt(pixel + 2 * way) - depth);
    ivec2 inside = pixel - ivec2(view.area.xy);
    if (any(lessThan(inside - way, ivec2(0)))) goesBack = false;
    if (any(greaterThanEqual(inside + way, ivec2(view.area.zw)))) goesBack = true;
    return goesBack ? position - positionAt(pixel - way, distanceOf(before), isFirstPerson(depth))
                    : positionAt(pixel + way, distanceOf(after), isFirstPerson(depth)) - position;
}

Point pointAt(ivec2 pixel) {
    float depth = depthAt(pixel);
    Point point = Point(vec3(0), vec3(0, 0, 1), distanceOf(depth), depth == 0, isFirstPerson(depth));
    if (point.isSky) return point;
    point.position = positionAt(pixel, point.range, point.isFirstPerson);
    point.facing = normalize(cross(normalize(acrossSurface(pixel, ivec2(0, 1), depth, point.position)),
                                   normalize(acrossSurface(pixel, ivec2(1, 0), depth, point.position))) -
                             view.clipW.xyz * 1e-5);
    return point;
}

// Where it takes its light. A gun may reach into a wall, so it is drawn back to within its owner's body.
vec3 litAt(Point point) {
    return point.isFirstPerson ? point.position * 0.4 : point.position;
}

// From 1 for `other` in the plane of `point`, to 0 for another surface.
float inPlane(Point point, vec3 other) {
    return max(1 - abs(dot(other - point.position, point.facing)) / (0.012 * point.range), 0);
}

// What half-size images keep in alpha, where a half float must hold it.
float storedRange(Point point) {
    return min(point.range, 60000);
}

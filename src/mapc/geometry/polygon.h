// The surfaces of a map while they are cut, mended and smoothed, in that order.
#pragma once

#include "mapc/layout.h"
#include "mapc/work.h"

namespace oiw::mapc {

inline constexpr uint32_t none = ~0U;

struct Corner {
    Vec3 position{0};
    Vec3 normal{0};
    Vec2 uv{0};
    Vec2 chartUv{0};  // a sheet's unrolled inches; once there are charts, texels within its own
    assets::Bgra colour{255, 255, 255, 255};
    uint32_t joint = 0;  // the same for all corners of one model that lie at one point
};

// Convex, and clockwise from the front.
struct Polygon {
    std::vector<Corner> corners;
    Vec3 normal{0};
    uint32_t material = 0;
    uint32_t model = 0;
    uint32_t sheet = none;
    uint32_t chart = none;
    float texelInches = 32;
    bool smooth = false;
    bool bordersSolid = false;  // what lies behind it is the inside of an opaque brush
    bool standsApart = false;   // it shares no chart
};

// What is drawn or blocks light, without the parts that lie inside opaque brushes or under another face.
std::vector<Polygon> exposedPolygons(const Layout& layout, const Palette& palette, Work& work);

// Parts each large polygon where walls stand on it, so that no texel's light shows on both sides of one.
void cutAtWalls(std::vector<Polygon>& polygons, const Layout& layout, Work& work);

// Joins corners that nearly meet, and adds a corner to each edge wherever another polygon's lies on it.
// Without those a GPU leaves cracks. Polygons that this leaves without area are removed.
void mendJunctions(std::vector<Polygon>& polygons, Work& work);

// Averages the normals of smooth polygons at each joint, except across sharp creases.
void smoothNormals(std::vector<Polygon>& polygons);

// Uses every corner, and makes no triangle without area.
std::vector<std::array<uint32_t, 3>> triangulate(const Polygon& polygon);

}  // namespace oiw::mapc

// How loose things move and what they are shaped like.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/bulk.h"
#include "base/math.h"

namespace oiw::assets {

struct PhysicsPreset {
    std::string name;
    int type = 0;
    float mass = 1;
    float bounce = 0;
    float friction = 0;
    float bulletForceScale = 1;
    float explosiveForceScale = 1;
    std::string soundPrefix;  // of the aliases for its collisions
    float piecesSpread = 0;
    float piecesUpwardSpeed = 0;
    bool isCylinder = false;  // rather than a box, for a model without shapes
};

// For a mass of one.
struct MassSpread {
    Vec3 centre{0};
    Vec3 moments{0};
    Vec3 products{0};
};

// A convex part of a model: a brush, or else a box or cylinder.
struct PhysicsShape {
    int type = 0;  // as the zone has it
    Transform placement;
    Vec3 halfLengths{0};
    Bounds brush;                  // empty if it is no brush
    std::vector<Vec4> brushSides;  // they cut that box further: a normal and a distance
};

// A point p lies on the triangle where dot(p, plane.xyz) = plane.w, and s = dot(p, s.xyz) - s.w and
// likewise t are at least 0 and sum to at most 1. The numbers are not checked.
struct HitTriangle {
    Vec4 plane;
    Vec4 s;
    Vec4 t;
};

// What bullets hit of a model.
struct HitSurface {
    int bone = 0;
    Bounds bounds;
    uint32_t contents = 0;
    uint32_t surfaceFlags = 0;
    base::Bulk<HitTriangle> triangles;
};

}  // namespace oiw::assets

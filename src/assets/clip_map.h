// A map's collision geometry: convex brushes, and the triangles of terrain and patches.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "assets/physics.h"
#include "assets/surface.h"
#include "base/math.h"

namespace oiw::assets {

// The brush lies where dot(normal, point) <= distance.
struct BrushSide {
    Vec3 normal{0};
    float distance = 0;
    uint32_t material = 0;
};

// A brush is its box, cut further by its listed sides.
struct Brush {
    Bounds bounds;
    uint32_t contents = 0;
    std::array<std::array<uint32_t, 3>, 2> boxMaterials{};  // [mins, maxs][x, y, z]
    uint32_t firstSide = 0;
    uint32_t sideCount = 0;
};

// Clockwise when seen from its solid side's outside, like drawn triangles.
struct ClipTriangle {
    std::array<uint32_t, 3> vertices{};
    uint32_t material = 0;
};

// Model 0 is the world. The others are relative to the entity that names them.
struct ClipModel {
    Bounds bounds;
    std::vector<uint32_t> brushes;  // each once
    std::vector<ClipTriangle> triangles;
};

// A model that stays where it is, and whose HitSurfaces stop bullets.
struct SolidModel {
    std::string model;
    Vec3 origin{0};
    Axes inverseAxes;  // takes a world offset from the origin into the model's space, scale included
    Bounds bounds;
};

// A loose thing that shots knock about or destroy. Each client moves its own.
struct Clutter {
    std::string model;      // or else:
    size_t brushModel = 0;  // one of the map's, unless 0
    Vec3 origin{0};
    Quat rotation;
    bool isDestructible = false;
    int health = 0;
    uint32_t contents = 0;
    std::string physicsPreset;
    MassSpread mass;
    std::string destroyEffect;
    std::vector<std::pair<std::string, Vec3>> pieces;  // the models that it breaks into, and their offsets
};

struct ClipMap {
    std::string name;
    std::vector<MapMaterial> materials;
    std::vector<BrushSide> sides;
    std::vector<Brush> brushes;
    std::vector<Vec3> vertices;
    std::vector<ClipModel> models;
    std::vector<SolidModel> solidModels;
    std::vector<Clutter> clutter;
};

// Throws unless there is a world model, every index is in range and every number is finite.
void validate(const ClipMap& map);

}  // namespace oiw::assets

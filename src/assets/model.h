// Models: a skeleton, and triangles at up to four levels of detail.
#pragma once

#include <string>
#include <vector>

#include "assets/physics.h"
#include "assets/vertex.h"
#include "base/bulk.h"

namespace oiw::assets {

inline constexpr size_t maxBones = 128;
inline constexpr size_t maxLods = 4;

struct Bone {
    std::string name;
    int parent = -1;  // always an earlier bone; -1 for a root
    // The pose without an animation, relative to the parent. An animation replaces the rotation and adds
    // to the translation.
    Quat rotation;
    Vec3 translation{0};
    // The pose that the vertices were modelled in, in model space.
    Quat bindRotation;
    Vec3 bindTranslation{0};
    Bounds hitBox;            // in the bone's own space; empty if it cannot be hit
    uint8_t hitLocation = 0;  // a HitLocation
};

// A run of consecutive vertices, and of the triangles among them, that follows one bone.
struct RigidRun {
    uint16_t bone = 0;
    uint16_t vertexCount = 0;
    uint16_t firstTriangle = 0;
    uint16_t triangleCount = 0;
};

// The bones that move one vertex. The weights sum to 65535, and unused ones are zero and last.
struct VertexWeights {
    std::array<uint8_t, 4> bones{};
    std::array<uint16_t, 4> weights{65535, 0, 0, 0};
};

// Exactly one of `rigidRuns` and `weights` covers all the vertices.
struct ModelSurface {
    std::string material;
    base::Bulk<ModelVertex> vertices;
    base::Bulk<uint16_t> indices;  // three a triangle, clockwise from the front
    std::vector<RigidRun> rigidRuns;
    std::vector<VertexWeights> weights;
};

struct ModelLod {
    float distance = 0;  // used up to this far away; beyond the last level's, the model is not drawn
    std::vector<ModelSurface> surfaces;
};

struct Model {
    std::string name;
    std::vector<Bone> bones;
    std::vector<ModelLod> lods;  // finest first
    Bounds bounds;
    float radius = 0;
    uint32_t contents = 0;
    std::vector<HitSurface> hitSurfaces;
    std::string physicsPreset;
    std::vector<PhysicsShape> physicsShapes;
    MassSpread mass;
};

// Throws unless all that the comments above promise holds, every index is in range and every pose is finite.
void validate(const Model& model);

}  // namespace oiw::assets

#include "assets/model.h"

#include <algorithm>
#include <cmath>

#include "assets/bone_limit.h"

namespace oiw::assets {
namespace {

void requireOfModel(const Model& model, bool holds, std::string_view problem) {
    if (!holds) base::fail("model '{}': {}", model.name, problem);
}

bool isFinitePose(Quat rotation, Vec3 translation) {
    return std::isfinite(rotation.x + rotation.y + rotation.z + rotation.w) && isFinite(translation);
}

void validateRigidRuns(const Model& model, const ModelSurface& surface) {
    size_t vertexCount = 0;
    for (const RigidRun& run : surface.rigidRuns) {
        requireOfModel(model, run.bone < model.bones.size(), "a run of vertices follows a missing bone");
        requireOfModel(model, size_t{run.firstTriangle} + run.triangleCount <= surface.indices.size() / 3,
                       "a run of triangles ends beyond its surface");
        vertexCount += run.vertexCount;
    }
    requireOfModel(model, vertexCount == surface.vertices.size(),
                   "a surface's runs do not cover its vertices");
}

void validateWeights(const Model& model, const ModelSurface& surface) {
    requireOfModel(model, surface.rigidRuns.empty(), "a surface is both rigid and skinned");
    requireOfModel(model, surface.weights.size() == surface.vertices.size(),
                   "a surface's weights do not cover its vertices");
    // Gathered first and judged once, since this runs for each vertex that a zone holds.
    uint8_t highestBone = 0;
    bool sumsAreWhole = true;
    bool zerosAreLast = true;
    for (const auto& [bones, weights] : surface.weights) {
        highestBone = std::max({highestBone, bones[0], bones[1], bones[2], bones[3]});
        sumsAreWhole = sumsAreWhole && weights[0] + weights[1] + weights[2] + weights[3] == 65535;
        zerosAreLast = zerosAreLast && weights[0] != 0 && (weights[1] != 0 || weights[2] == 0) &&
                       (weights[2] != 0 || weights[3] == 0);
    }
    requireOfModel(model, highestBone < model.bones.size(), "a vertex follows a missing bone");
    requireOfModel(model, sumsAreWhole, "a vertex's weights do not sum to 65535");
    requireOfModel(model, zerosAreLast, "a vertex's unused weights are not last");
}

void validateModelSurface(const Model& model, const ModelSurface& surface) {
    uint16_t highest = 0;
    for (const uint16_t index : surface.indices) highest = std::max(highest, index);
    requireOfModel(model, surface.indices.size() % 3 == 0, "a surface ends in part of a triangle");
    requireOfModel(model, surface.indices.empty() || highest < surface.vertices.size(),
                   "a triangle uses a missing vertex");
    if (surface.weights.empty()) {
        validateRigidRuns(model, surface);
    } else {
        validateWeights(model, surface);
    }
}

}  // namespace

void validate(const Model& model) {
    if (model.bones.size() > maxBonesRead) {
        base::fail("model '{}': it has {} bones, limit {}", model.name, model.bones.size(), maxBonesRead);
    }
    for (size_t index = 0; index < model.bones.size(); ++index) {
        const Bone& bone = model.bones[index];
        requireOfModel(model, bone.parent >= -1 && bone.parent < static_cast<int>(index),
                       "a bone does not come after its parent");
        requireOfModel(model,
                       isFinitePose(bone.rotation, bone.translation) &&
                           isFinitePose(bone.bindRotation, bone.bindTranslation),
                       "a bone's pose is not a number");
        requireOfModel(model, isFinite(bone.hitBox.mins) && isFinite(bone.hitBox.maxs),
                       "a hit box is not a number");
    }
    for (const HitSurface& surface : model.hitSurfaces) {
        requireOfModel(model, static_cast<size_t>(surface.bone) < model.bones.size(),
                       "a hit surface follows a missing bone");
    }
    requireOfModel(model,
                   isFinite(model.bounds.mins) && isFinite(model.bounds.maxs) && std::isfinite(model.radius),
                   "its bounds are not numbers");
    requireOfModel(model, model.lods.size() <= maxLods, "it has too many detail levels");
    for (const ModelLod& lod : model.lods) {
        requireOfModel(model, lod.distance >= 0, "a detail level has no distance");
        for (const ModelSurface& surface : lod.surfaces) validateModelSurface(model, surface);
    }
}

}  // namespace oiw::assets

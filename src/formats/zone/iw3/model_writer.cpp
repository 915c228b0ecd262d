#include <algorithm>

#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/model.h"

namespace oiw::formats::zone::iw3 {
namespace {

// Bone 0 is the top bit of the first word.
using BoneMask = std::array<uint32_t, 4>;

uint16_t useBone(size_t bone, BoneMask& mask) {
    mask[bone / 32] |= 0x80000000U >> (bone % 32);
    return static_cast<uint16_t>(bone * bytesPerBone);
}

void writeBones(const std::vector<assets::Bone>& bones, const Draft& draft) {
    const Draft names = draft.allocate("boneNames", bones.size());
    const Draft bindPose = draft.allocate("bindPose", bones.size());
    std::vector<uint8_t> parentSteps;
    std::vector<PackedQuat> rotations;
    std::vector<float> translations;
    for (size_t index = 0; index < bones.size(); ++index) {
        const assets::Bone& bone = bones[index];
        names[index].setText(bone.name);
        bindPose[index].set("rotation", bone.bindRotation);
        bindPose[index].set("translation", bone.bindTranslation);
        bindPose[index].set("weight", 2.0F);  // 2 over the rotation's squared length
        if (bone.parent < 0) {
            if (!parentSteps.empty()) base::fail("the root bone {} comes after one with a parent", bone.name);
            continue;
        }
        parentSteps.push_back(static_cast<uint8_t>(index - bone.parent));
        rotations.push_back(packQuat(bone.rotation));
        for (int axis = 0; axis < 3; ++axis) translations.push_back(bone.translation[axis]);
    }
    translations.resize(4 * parentSteps.size());
    draft.set("boneCount", bones.size());
    draft.set("rootCount", bones.size() - parentSteps.size());
    draft.setArray("parentSteps", parentSteps);
    draft.setArray("rotations", rotations);
    draft.setArray("translations", translations);
}

BoneMask writeRigid(const assets::ModelSurface& surface, const Draft& draft) {
    BoneMask mask{};
    draft.shareArray("vertices", surface.vertices.bytes());
    draft.shareArray("indices", surface.indices.bytes());
    draft.set("rigidRunCount", surface.rigidRuns.size());
    const Draft runs = draft.allocate("rigidRuns", surface.rigidRuns.size());
    for (size_t index = 0; index < surface.rigidRuns.size(); ++index) {
        const assets::RigidRun& run = surface.rigidRuns[index];
        runs[index].set("boneOffset", useBone(run.bone, mask));
        runs[index].set("vertexCount", run.vertexCount);
        runs[index].set("firstTriangle", run.firstTriangle);
        runs[index].set("triangleCount", run.triangleCount);
    }
    return mask;
}

// The format wants the vertices grouped by their number of bones, so they are numbered anew.
BoneMask writeSkinned(const assets::ModelSurface& surface, const Draft& draft) {
    BoneMask mask{};
    std::vector<assets::ModelVertex> vertices;
    std::vector<uint16_t> newNumbers(surface.vertices.size());
    std::vector<uint16_t> words;
    for (uint32_t boneCount = 1; boneCount <= 4; ++boneCount) {
        const size_t groupStart = vertices.size();
        for (size_t vertex = 0; vertex < surface.vertices.size(); ++vertex) {
            const auto& [bones, weights] = surface.weights[vertex];
            if (4 - std::count(weights.begin(), weights.end(), 0) != boneCount) continue;
            newNumbers[vertex] = static_cast<uint16_t>(vertices.size());
            vertices.push_back(surface.vertices[vertex]);
            for (size_t bone = 0; bone < boneCount; ++bone) {
                words.push_back(useBone(bones[bone], mask));
                if (bone != 0) words.push_back(weights[bone]);
            }
        }
        draft.set("blendCounts", vertices.size() - groupStart, boneCount - 1);
    }
    std::vector<uint16_t> indices;
    indices.reserve(surface.indices.size());
    for (const uint16_t index : surface.indices) indices.push_back(newNumbers[index]);
    draft.set("deformed", true);
    draft.setArray("blends", words);
    draft.setArray("vertices", vertices);
    draft.setArray("indices", indices);
    return mask;
}

void writeLod(const assets::ModelLod& lod, const Draft& draft, const Draft& surfaces,
              const Draft& materials) {
    BoneMask lodMask{};
    size_t vertexCount = 0;
    size_t triangleCount = 0;
    for (size_t index = 0; index < lod.surfaces.size(); ++index) {
        const assets::ModelSurface& surface = lod.surfaces[index];
        const Draft out = surfaces[index];
        out.set("vertexCount", surface.vertices.size());
        out.set("triangleCount", surface.indices.size() / 3);
        // Only the original's cache of small static models reads these two, so they may wrap.
        out.set("baseVertex", static_cast<uint16_t>(vertexCount));
        out.set("baseTriangle", static_cast<uint16_t>(triangleCount));
        vertexCount += surface.vertices.size();
        triangleCount += surface.indices.size() / 3;

        const BoneMask mask = surface.weights.empty() ? writeRigid(surface, out) : writeSkinned(surface, out);
        out.set("boneMask", mask);
        for (size_t word = 0; word < mask.size(); ++word) lodMask[word] |= mask[word];
        materials[index].setText("material", surface.material);
    }
    draft.set("distance", lod.distance);
    draft.set("surfaceCount", lod.surfaces.size());
    draft.set("boneMask", lodMask);
}

}  // namespace

void write(const assets::Model& model, const Draft& draft) {
    if (model.bones.size() > assets::maxBones)
        base::fail("model '{}': it has {} bones, limit {}", model.name, model.bones.size(), assets::maxBones);
    writeBones(model.bones, draft);
    size_t surfaceCount = 0;
    for (const assets::ModelLod& lod : model.lods) surfaceCount += lod.surfaces.size();
    draft.set("surfaceCount", surfaceCount);
    const Draft surfaces = draft.allocate("surfaces", surfaceCount);
    const Draft materials = draft.allocate("materials", surfaceCount);

    size_t first = 0;
    for (size_t level = 0; level < model.lods.size(); ++level) {
        const Draft lod = draft.child("lods")[level];
        lod.set("level", level);
        lod.set("firstSurface", first);
        writeLod(model.lods[level], lod, surfaces[first], materials[first]);
        first += model.lods[level].surfaces.size();
    }
    draft.set("lodCount", model.lods.size());
    draft.set("collisionLod", -1);
    draft.set("radius", model.radius);
    draft.set("mins", model.bounds.mins);
    draft.set("maxs", model.bounds.maxs);
    assets::Model copy = model;
    exchangePhysics(Exchange{draft}, copy);
}

}  // namespace oiw::formats::zone::iw3

#include <algorithm>

#include "assets/bone_limit.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/model.h"

namespace oiw::formats::zone::iw3 {
namespace {

uint8_t boneAtOffset(uint16_t offset) {
    if (offset / bytesPerBone >= assets::maxBonesRead)
        base::fail("a vertex follows bone {}", offset / bytesPerBone);
    return static_cast<uint8_t>(offset / bytesPerBone);
}

// Vertices come grouped by their number of bones. Each has a first bone, then pairs of bone and weight; the
// first takes the weight that is left.
std::vector<assets::VertexWeights> readWeights(const Record& surface) {
    const auto words = surface.array("blends").bulk<uint16_t>();
    std::vector<assets::VertexWeights> weights;
    weights.reserve(std::min(words.size(), surface.get<size_t>("vertexCount")));
    size_t position = 0;
    for (uint32_t others = 0; others < 4; ++others) {
        const auto count = surface.get<uint16_t>("blendCounts", others);
        if (size_t{count} * (1 + 2 * others) > words.size() - position)
            base::fail("its weights are cut short");
        for (size_t vertex = 0; vertex < count; ++vertex) {
            assets::VertexWeights& out = weights.emplace_back();
            out.bones[0] = boneAtOffset(words[position++]);
            size_t used = 1;
            for (uint32_t other = 0; other < others; ++other, position += 2) {
                const uint16_t weight = std::min(words[position + 1], out.weights[0]);
                if (weight == 0) continue;
                out.bones[used] = boneAtOffset(words[position]);
                out.weights[used++] = weight;
                out.weights[0] -= weight;
            }
            if (out.weights[0] == 0) {
                std::swap(out.bones[0], out.bones[used - 1]);
                std::swap(out.weights[0], out.weights[used - 1]);
            }
        }
    }
    return weights;
}

}  // namespace

std::vector<assets::Bone> readBones(const Record& record) {
    const auto boneCount = record.get<size_t>("boneCount");
    const auto rootCount = record.get<size_t>("rootCount");
    const Records names = record.array("boneNames");
    const Records bindPose = record.array("bindPose");
    const auto parentSteps = record.array("parentSteps").bulk<uint8_t>();
    const auto rotations = record.array("rotations").bulk<PackedQuat>();
    const auto translations = record.array("translations").bulk<Vec3>();
    if (rootCount + std::min({parentSteps.size(), rotations.size(), translations.size()}) < boneCount) {
        base::fail("some of its {} bones have no parent or pose", boneCount);
    }

    std::vector<assets::Bone> bones(boneCount);
    for (size_t index = 0; index < boneCount; ++index) {
        assets::Bone& bone = bones[index];
        bone.name = names.text(index);
        bone.bindRotation = bindPose[index].get<Quat>("rotation");
        bone.bindTranslation = bindPose[index].get<Vec3>("translation");
        if (index < rootCount) continue;
        bone.parent = static_cast<int>(index) - parentSteps[index - rootCount];
        bone.rotation = unpackQuat(rotations[index - rootCount]);
        bone.translation = translations[index - rootCount];
    }
    return bones;
}

assets::ModelSurface readModelSurface(const Record& record, bool isDeformed, std::string material) {
    assets::ModelSurface surface{.material = std::move(material),
                                 .vertices = record.array("vertices").bulk<assets::ModelVertex>(),
                                 .indices = record.array("indices").bulk<uint16_t>()};
    if (isDeformed) {
        surface.weights = readWeights(record);
        return surface;
    }
    for (const Record run : record.array("rigidRuns")) {
        surface.rigidRuns.push_back({.bone = boneAtOffset(run.get<uint16_t>("boneOffset")),
                                     .vertexCount = run.get<uint16_t>("vertexCount"),
                                     .firstTriangle = run.get<uint16_t>("firstTriangle"),
                                     .triangleCount = run.get<uint16_t>("triangleCount")});
    }
    return surface;
}

assets::Model readModel(const Record& record) {
    assets::Model model{.name = record.assetName(),
                        .bones = readBones(record),
                        .bounds = readBounds(record),
                        .radius = record.get<float>("radius")};
    const Records lods = record.array("lods");
    const Records surfaces = record.array("surfaces");
    const Records materials = record.array("materials");
    for (size_t level = 0; level < record.get<size_t>("lodCount"); ++level) {
        const Record lod = lods[level];
        const auto distance = lod.get<float>("distance");
        assets::ModelLod& out = model.lods.emplace_back();
        out.distance = distance == 0 ? anyDistance : distance;
        const auto first = lod.get<size_t>("firstSurface");
        for (size_t index = first; index < first + lod.get<size_t>("surfaceCount"); ++index) {
            const Record surface = surfaces[index];
            out.surfaces.push_back(
                readModelSurface(surface, surface.get<bool>("deformed"), materials[index].text("material")));
        }
    }
    exchangePhysics(Exchange{record}, model);
    return model;
}

}  // namespace oiw::formats::zone::iw3

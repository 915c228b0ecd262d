#include "render/models.h"

#include <algorithm>

namespace oiw::render {
namespace {

// Gives each vertex weights, so that a surface is one draw however many rigid parts it has.
void appendWeights(const assets::ModelSurface& surface, uint32_t boneCount,
                   std::vector<assets::VertexWeights>& all) {
    const size_t first = all.size();
    all.insert(all.end(), surface.weights.begin(), surface.weights.end());
    for (const assets::RigidRun& run : surface.rigidRuns) {
        all.insert(all.end(), run.vertexCount, {.bones = {static_cast<uint8_t>(run.bone)}});
    }
    all.resize(first + surface.vertices.size());
    // The shader reads the bones of zero weights too, and nothing else vouches for those.
    for (assets::VertexWeights& vertex : std::span{all}.subspan(first)) {
        for (uint8_t& bone : vertex.bones) bone = bone < boneCount ? bone : 0;
    }
}

float largestScale(const Axes& axes) {
    return std::sqrt(std::max(
        {glm::dot(axes.forward, axes.forward), glm::dot(axes.left, axes.left), glm::dot(axes.up, axes.up)}));
}

// A posed vertex is a blend of where its bones take it, so it lies among their images of the bind sphere.
Bounds posedBounds(const GpuModel& model, const Transform& placement, std::span<const Transform> bones) {
    Bounds centres;
    for (const Transform& bone : bones) centres.add(placement.apply(bone.apply(model.centre)));
    if (bones.empty()) centres.add(placement.apply(model.centre));
    const float radius = model.radius * largestScale(placement.axes);
    return {centres.mins - radius, centres.maxs + radius};
}

InstanceLight brightened(InstanceLight light, const ModelInstance& instance) {
    constexpr std::array<float, 6> shares{0.8F, 0.65F, 0.75F, 0.6F, 1, 0.35F};
    for (size_t face = 0; face < shares.size(); ++face) {
        const Vec3 ambient{light.ambient[face]};
        const float brightness = (ambient.x + ambient.y + ambient.z) / 3;
        const float lack = std::max(instance.leastLight * shares[face] - brightness, 0.0F);
        light.ambient[face] = {ambient + lack + instance.addedLight, 0};
    }
    return light;
}

}  // namespace

size_t GpuModel::lodAt(float distance) const {
    size_t lod = 0;
    while (lod < lods.size() && lods[lod].distance > 0 && distance >= lods[lod].distance) ++lod;
    return lod;
}

void GpuModel::addDraws(DrawList& list, size_t lod, bool skinned, Draw draw, float distance) const {
    draw.mesh = &mesh;
    for (const Surface& surface : lods[lod].surfaces) {
        draw.technique = skinned ? surface.skinned : surface.rigid;
        draw.first = surface.firstIndex;
        draw.count = surface.indexCount;
        draw.firstVertex = surface.firstVertex;
        list.add(draw, distance);
    }
}

ModelHandle Models::add(const assets::Model& model) {
    if (const auto known = handles_.find(&model); known != handles_.end()) return known->second;
    models_.push_back(upload(model));
    return handles_[&model] = static_cast<ModelHandle>(models_.size());
}

const GpuModel& Models::get(ModelHandle handle) const {
    const size_t index = static_cast<size_t>(handle) - 1;
    OIW_ASSERT(index < models_.size());
    return models_[index];
}

GpuModel Models::upload(const assets::Model& model) {
    GpuModel result{.boneCount = static_cast<uint32_t>(model.bones.size())};
    std::vector<assets::ModelVertex> vertices;
    std::vector<assets::VertexWeights> weights;
    std::vector<uint16_t> indices;
    for (const assets::ModelLod& lod : model.lods) {
        result.lods.push_back({.distance = lod.distance});
        for (const assets::ModelSurface& surface : lod.surfaces) {
            const GpuMaterial& material = materials_.resolve({.name = surface.material});
            if (!material.isDrawn() || surface.indices.empty()) continue;
            const Technique rigid = materials_.technique(material, Geometry::Rigid, DirectLight::Sun);
            result.lods.back().surfaces.push_back({
                .rigid = rigid,
                .skinned = result.isSkinned()
                               ? materials_.technique(material, Geometry::Skinned, DirectLight::Sun)
                               : rigid,
                .firstIndex = static_cast<uint32_t>(indices.size()),
                .indexCount = static_cast<uint32_t>(surface.indices.size()),
                .firstVertex = static_cast<int32_t>(vertices.size()),
            });
            for (const assets::ModelVertex vertex : surface.vertices) vertices.push_back(vertex);
            for (const uint16_t index : surface.indices) indices.push_back(index);
            if (result.isSkinned()) appendWeights(surface, result.boneCount, weights);
        }
    }

    Bounds bounds;
    for (const assets::ModelVertex& vertex : vertices) bounds.add(vertex.position);
    result.centre = bounds.centre();
    for (const assets::ModelVertex& vertex : vertices) {
        result.radius = std::max(result.radius, glm::distance(vertex.position, result.centre));
    }
    result.mesh =
        uploader_.upload(bytesOf(vertices), bytesOf(weights), bytesOf(indices), VK_INDEX_TYPE_UINT16);
    return result;
}

void Models::addDraws(DrawList& list, const Viewpoint& viewpoint, const ModelInstance& instance,
                      std::span<const Transform> frameBones) const {
    if (instance.model == ModelHandle::None) return;
    const GpuModel& model = get(instance.model);
    OIW_ASSERT(size_t{instance.firstBone} + instance.boneCount <= frameBones.size());
    const auto bones =
        frameBones.subspan(instance.firstBone, instance.boneCount >= model.boneCount ? model.boneCount : 0);

    const Bounds bounds = posedBounds(model, instance.placement, bones);
    if (!instance.firstPerson && !viewpoint.frustum.mayShow(bounds)) return;
    const float distance = glm::distance(bounds.centre(), viewpoint.origin);
    const size_t lod = model.lodAt(
        instance.firstPerson ? 0 : distance * viewpoint.detailScale / largestScale(instance.placement.axes));
    if (lod == model.lods.size()) return;

    const Draw draw{.firstInstance = static_cast<uint32_t>(list.instances.size()),
                    .firstPerson = instance.firstPerson};
    const Transform placement = viewpoint.relative(instance.placement);
    list.instances.push_back({.placement = toMatrix(bones.size() == 1 ? placement * bones[0] : placement),
                              .light = brightened(light_.forModel(instance.lightingOrigin), instance),
                              .firstBone = static_cast<uint32_t>(list.bones.size())});
    const bool skinned = bones.size() > 1;
    if (skinned) {
        for (const Transform& bone : bones) list.bones.push_back(toMatrix(placement * bone));
    }
    model.addDraws(list, lod, skinned, draw, distance);
}

}  // namespace oiw::render

#include "render/models.h"

#include <algorithm>

#include <meshoptimizer.h>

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

// Vertices that differ only in what depth ignores become one, so that each is transformed once.
void weldSeams(std::span<uint32_t> indices, const std::vector<assets::ModelVertex>& vertices,
               const std::vector<assets::VertexWeights>& weights) {
    if (indices.empty()) return;
    const std::array<meshopt_Stream, 2> streams{{{vertices.data(), sizeof(Vec3), sizeof(assets::ModelVertex)},
                                                 {weights.data(), sizeof(weights[0]), sizeof(weights[0])}}};
    meshopt_generateShadowIndexBufferMulti(indices.data(), indices.data(), indices.size(), vertices.size(),
                                           streams.data(), weights.empty() ? 1 : 2);
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
}

InstanceLight studioLight() {
    const assets::GridLight grid = assets::lightOutsideGrid({});
    InstanceLight light{.sunVisibility = grid.sunVisibility};
    for (size_t face = 0; face < light.ambient.size(); ++face) light.ambient[face] = {grid.ambient[face], 0};
    return light;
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

Transform posedPlacement(const Transform& placement, std::span<const Transform> bones) {
    return bones.size() == 1 ? placement * bones[0] : placement;
}

// Returns the first of them. A single bone is part of the placement instead.
uint32_t addBones(DrawList& list, const Axes& axes, std::span<const Transform> bones) {
    const auto first = static_cast<uint32_t>(list.bones.size());
    if (bones.size() == 1) return first;
    for (const Transform& bone : bones) list.bones.push_back(toMatrix(Transform{axes} * bone));
    return first;
}

}  // namespace

size_t GpuModel::lodAt(float distance) const {
    size_t lod = 0;
    while (lod < lods.size() && lods[lod].distance > 0 && distance >= lods[lod].distance) ++lod;
    return lod;
}

size_t GpuModel::lodAt(float distance, float coarser) const {
    const size_t lod = lodAt(distance);
    return lod == lods.size() || coarser <= distance ? lod : std::min(lodAt(coarser), lods.size() - 1);
}

void GpuModel::addDraws(DrawList& list, const Viewpoint& viewpoint, size_t lod, bool skinned, Draw draw,
                        float distance) const {
    draw.mesh = &mesh;
    const auto drawOf = [&](const Surface& surface) {
        draw.technique = skinned ? &surface.skinned : &surface.rigid;
        draw.first = surface.firstIndex;
        draw.count = surface.indexCount;
        return draw;
    };
    if (viewpoint.drawsSolids && lods[lod].solid.indexCount > 0)
        list.addDepth(drawOf(lods[lod].solid), distance);
    for (const Surface& surface : lods[lod].surfaces) {
        const Layer layer = surface.rigid.layer;
        if (!viewpoint.sunlight) {
            if (layer != Layer::Unseen) list.add(drawOf(surface), distance);
        } else if (layer == Layer::Opaque || layer == Layer::Unseen) {
            list.addDepth(drawOf(surface));
        }
    }
}

std::optional<ModelHandle> Models::find(const assets::Model& model) const {
    const auto known = handles_.find(&model);
    return known != handles_.end() ? std::optional{known->second} : std::nullopt;
}

ModelHandle Models::add(const assets::Model& model) {
    if (const auto known = find(model)) return *known;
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
    std::vector<uint32_t> indices;
    const auto surfaceOf = [&](size_t firstIndex, const auto& techniqueFor) {
        return GpuModel::Surface{techniqueFor(Geometry::Rigid),
                                 techniqueFor(result.isSkinned() ? Geometry::Skinned : Geometry::Rigid),
                                 static_cast<uint32_t>(firstIndex),
                                 static_cast<uint32_t>(indices.size() - firstIndex)};
    };
    for (const assets::ModelLod& lod : model.lods) {
        GpuModel::Lod& level = result.lods.emplace_back(GpuModel::Lod{.distance = lod.distance});
        std::vector<uint32_t> solid;
        for (const assets::ModelSurface& surface : lod.surfaces) {
            const GpuMaterial& material = materials_.resolve({.name = surface.material});
            if (material.layer == Layer::None || surface.indices.empty()) continue;
            const size_t first = indices.size();
            for (const uint16_t index : surface.indices)
                indices.push_back(static_cast<uint32_t>(vertices.size()) + index);
            for (const assets::ModelVertex vertex : surface.vertices) vertices.push_back(vertex);
            if (result.isSkinned()) appendWeights(surface, result.boneCount, weights);
            if (material.layer == Layer::Solid && laysDepth_)
                solid.insert(solid.end(), indices.begin() + static_cast<ptrdiff_t>(first), indices.end());
            level.surfaces.push_back(surfaceOf(first, [&](Geometry geometry) {
                return materials_.technique(material, geometry, DirectLight::Sun);
            }));
        }
        weldSeams(solid, vertices, weights);
        indices.insert(indices.end(), solid.begin(), solid.end());
        level.solid = surfaceOf(indices.size() - solid.size(),
                                [&](Geometry geometry) { return materials_.solidTechnique(geometry); });
    }

    Bounds bounds;
    for (const assets::ModelVertex& vertex : vertices) bounds.add(vertex.position);
    result.centre = bounds.centre();
    for (const assets::ModelVertex& vertex : vertices) {
        result.radius = std::max(result.radius, glm::distance(vertex.position, result.centre));
    }
    result.mesh = uploader_.upload(bytesOf(vertices), bytesOf(weights), indices);
    result.mesh.sphere = {result.centre, result.radius};
    return result;
}

PlacedModel Models::place(const ModelInstance& instance, std::span<const Transform> frameBones) const {
    const GpuModel& model = get(instance.model);
    OIW_ASSERT(size_t{instance.firstBone} + instance.boneCount <= frameBones.size());
    const auto bones =
        frameBones.subspan(instance.firstBone, instance.boneCount >= model.boneCount ? model.boneCount : 0);

    // A posed vertex is a blend of where its bones take it, so it lies among their images of the bind sphere.
    Bounds centres;
    for (const Transform& bone : bones) centres.add(bone.apply(model.centre));
    if (bones.empty()) centres.add(model.centre);
    const float scale = largestScale(instance.placement.axes);
    return {&instance,
            &model,
            bones,
            instance.placement.apply(centres.centre()),
            (model.radius + glm::length(centres.size()) / 2) * scale,
            scale};
}

void Models::addDraws(DrawList& list, const Viewpoint& viewpoint, PlacedModel& placed) {
    const ModelInstance& instance = *placed.instance;
    const float distance = glm::distance(placed.centre, viewpoint.origin);
    const float apparent = instance.firstPerson ? 0 : distance * viewpoint.detailScale / placed.scale;
    const size_t lod = placed.model->lodAt(
        apparent, viewpoint.sunlight ? viewpoint.sunlight->detailDistance : apparent * viewpoint.coarseness);
    if (lod == placed.model->lods.size()) return;

    const bool skinned = placed.bones.size() > 1;
    if (!placed.pick) {
        placed.pick = list.addInstance(
            {.placement = toMatrix(posedPlacement(instance.placement, placed.bones)),
             .light = brightened(
                 placed.views != 0 ? light_.remembered(instance.lightingOrigin) : studioLight(), instance),
             .firstBone = addBones(list, instance.placement.axes, placed.bones),
             .before = placed.moves ? Before::Unknown : Before::Here});
        if (const Transform* before = placed.placementBefore; placed.moves && before != nullptr)
            list.addEarlierPlace(posedPlacement(*before, placed.bonesBefore),
                                 addBones(list, before->axes, placed.bonesBefore));
    }
    placed.model->addDraws(
        list, viewpoint, lod, skinned,
        {.firstPick = *placed.pick, .firstPerson = instance.firstPerson, .moves = placed.moves}, distance);
}

}  // namespace oiw::render

#include "render/world_surfaces.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <meshoptimizer.h>

#include "render/uv_scale.h"

namespace oiw::render {
namespace {

// mp_crash has 166,418 vertices. Surfaces may overlap, so a small file could otherwise ask for billions.
constexpr uint64_t maxWorldTriangles = 8'000'000;

// Drawing this many unseen indices between two runs costs less than a second draw.
constexpr uint32_t widestBridge = 3 * 48;
constexpr uint32_t longestDepthRun = 3 * 256;
// Sifting this many indices costs less than culling them in parts and drawing those one by one.
constexpr uint32_t siftedStretch = 3 * 512;
// Solid surfaces whose middles share a square of this many inches are culled together.
constexpr float solidCellSize = 384;

// Surfaces with equal keys share a draw.
struct BatchKey {
    uint32_t material = 0;
    uint8_t lightmap = 0;
    uint8_t primaryLight = 0;
    float probeLayer = 0;
    float uScale = 1;
    float vScale = 1;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const BatchKey&) const = default;
};

void checkTriangleCount(const assets::GfxWorld& world) {
    uint64_t total = 0;
    for (const assets::BrushModel& model : world.brushModels) {
        for (uint32_t i = 0; i < model.surfaceCount; ++i) {
            total += std::max(world.surfaces[model.firstSurface + i].triangleCount, 1U);
        }
        if (total > maxWorldTriangles)
            base::fail("{}: more than {} triangles to draw", world.name, maxWorldTriangles);
    }
}

// Returns their bounds.
Bounds appendIndices(const assets::GfxWorld& world, const assets::WorldSurface& surface,
                     std::vector<uint32_t>& indices) {
    Bounds bounds;
    for (uint32_t i = 0; i < surface.triangleCount * 3; ++i) {
        indices.push_back(surface.firstVertex + world.indices[surface.firstIndex + i]);
        bounds.add(world.vertices[indices.back()].position);
    }
    return bounds;
}

float probeLayerOf(const assets::WorldSurface& surface, const GpuMaterial& material,
                   const BakedLight& light) {
    const bool reflects =
        !material.source.specularMap.image.empty() || material.traits.family == Family::Water;
    return reflects ? light.probeLayer(surface.reflectionProbe, surface.bounds.centre()) : 0;
}

// As shaders/world.vert reads them. One that two surfaces share has the probe of either.
std::vector<assets::WorldVertex> verticesWithProbes(const assets::GfxWorld& world, Materials& materials,
                                                    const BakedLight& light) {
    std::vector<assets::WorldVertex> vertices;
    vertices.reserve(world.vertices.size());
    for (const assets::WorldVertex vertex : world.vertices)
        vertices.emplace_back(vertex).binormalSign = vertex.binormalSign < 0 ? -1 : 1;
    for (const assets::BrushModel& model : world.brushModels) {
        for (const assets::WorldSurface& surface :
             std::span{world.surfaces}.subspan(model.firstSurface, model.surfaceCount)) {
            const float layer =
                probeLayerOf(surface, materials.resolve(world.materials[surface.material]), light);
            for (uint32_t i = 0; layer > 0 && i < surface.triangleCount * 3; ++i) {
                float& sign =
                    vertices[surface.firstVertex + world.indices[surface.firstIndex + i]].binormalSign;
                sign = std::copysign(layer + 1, sign);
            }
        }
    }
    return vertices;
}

DirectLight directLightOf(const assets::PrimaryLight& light) {
    if (light.type == assets::LightType::Sun) return DirectLight::Sun;
    return light.type != assets::LightType::None && light.radius > 0 ? DirectLight::Local : DirectLight::None;
}

BatchConstants batchConstants(const BatchKey& key, const assets::PrimaryLight& light) {
    BatchConstants constants{.probe = key.probeLayer, .uvScale = {key.uScale, key.vScale}};
    if (directLightOf(light) != DirectLight::Local) return constants;
    constants.lightOrigin = light.origin;
    constants.lightInverseRadius = 1 / light.radius;
    constants.lightColour = light.colour;
    if (light.type == assets::LightType::Spot) {
        const float steepness = 1 / std::max(light.cosInner - light.cosOuter, 1e-4F);
        constants.spotDirection = light.direction;
        constants.spotExponent = light.exponent;
        constants.spotRamp = {steepness, -light.cosOuter * steepness};
    }
    return constants;
}

}  // namespace

WorldSurfaces::WorldSurfaces(const assets::GfxWorld& world, Materials& materials, Uploader& uploader,
                             const BakedLight& light, const Quality& quality) {
    checkTriangleCount(world);
    std::vector<uint32_t> indices;
    for (const assets::BrushModel& model : world.brushModels) {
        Body& body = brushModels_.emplace_back(
            Body{makeBatches(world, model, materials, light, quality.sifts, indices)});
        for (const Batch& batch : body.batches) body.bounds.add(batch.bounds);
    }
    const size_t firstSolid = indices.size();
    for (Body& body : brushModels_) {
        if (!quality.shadesScreen()) break;
        body.solid = {.technique = materials.solidTechnique(Geometry::World),
                      .bounds = body.bounds,
                      .surfaces = gatherSolids(body.batches, indices)};
        for (Batch& batch : body.batches) {
            if (quality.sifts && batch.technique.layer == Layer::Solid) joinSurfaces(batch);
        }
    }
    if (indices.size() > firstSolid) {
        // Vertices in one place become one, so that each is transformed once.
        meshopt_generateShadowIndexBuffer(&indices[firstSolid], &indices[firstSolid],
                                          indices.size() - firstSolid, world.vertices.bytes().data(),
                                          world.vertices.size(), sizeof(Vec3), sizeof(assets::WorldVertex));
    }
    mesh_ = uploader.upload(bytesOf(verticesWithProbes(world, materials, light)), {}, indices);
}

void WorldSurfaces::joinSurfaces(Batch& batch) {
    std::vector<Surface> joined;
    for (const Surface& surface : batch.surfaces) {
        if (joined.empty() || joined.back().indexCount + surface.indexCount > siftedStretch)
            joined.push_back({.firstIndex = surface.firstIndex});
        joined.back().bounds.add(surface.bounds);
        joined.back().indexCount += surface.indexCount;
    }
    batch.surfaces = std::move(joined);
}

std::vector<WorldSurfaces::Surface> WorldSurfaces::gatherSolids(const std::vector<Batch>& batches,
                                                                std::vector<uint32_t>& indices) {
    // One that is larger than a cell would keep all the cell's others in sight.
    std::map<std::array<float, 3>, std::vector<const Surface*>> cells;
    for (const Batch& batch : batches) {
        if (batch.technique.layer != Layer::Solid) continue;
        for (const Surface& surface : batch.surfaces) {
            const Vec3 cell = glm::floor(surface.bounds.centre() / solidCellSize);
            const bool large = glm::length(surface.bounds.size()) > 2 * solidCellSize;
            cells[{large ? 1.0F : 0.0F, cell.x, cell.y}].push_back(&surface);
        }
    }
    std::vector<Surface> solids;
    for (const auto& [cell, surfaces] : cells) {
        Surface& solid = solids.emplace_back(Surface{.firstIndex = static_cast<uint32_t>(indices.size())});
        for (const Surface* surface : surfaces) {
            solid.bounds.add(surface->bounds);
            solid.indexCount += surface->indexCount;
            for (uint32_t i = 0; i < surface->indexCount; ++i)
                indices.push_back(indices[surface->firstIndex + i]);
        }
    }
    return solids;
}

std::vector<WorldSurfaces::Batch> WorldSurfaces::makeBatches(const assets::GfxWorld& world,
                                                             const assets::BrushModel& brushModel,
                                                             Materials& materials, const BakedLight& light,
                                                             bool sifts, std::vector<uint32_t>& indices) {
    // Within a batch the compiler's order is kept, which follows the map's cells: neighbours stay together.
    std::map<BatchKey, std::vector<const assets::WorldSurface*>> groups;
    for (const assets::WorldSurface& surface :
         std::span{world.surfaces}.subspan(brushModel.firstSurface, brushModel.surfaceCount)) {
        const GpuMaterial& material = materials.resolve(world.materials[surface.material]);
        if (material.layer == Layer::None || surface.triangleCount == 0) continue;
        const Vec2 uvScale =
            material.repeatInches > 0 ? standInUvScale(world, surface, material.repeatInches) : Vec2{1};
        const float probeLayer =
            sifts && material.layer == Layer::Solid ? 0 : probeLayerOf(surface, material, light);
        groups[{surface.material, surface.lightmap, surface.primaryLight, probeLayer, uvScale.x, uvScale.y}]
            .push_back(&surface);
    }

    std::vector<Batch> batches;
    for (const auto& [key, surfaces] : groups) {
        const assets::PrimaryLight primary = key.primaryLight < world.primaryLights.size()
                                                 ? world.primaryLights[key.primaryLight]
                                                 : assets::PrimaryLight{};
        const GpuMaterial& material = materials.resolve(world.materials[key.material]);
        Batch& batch = batches.emplace_back(Batch{
            .technique = materials.technique(material, Geometry::World, directLightOf(primary),
                                             key.lightmap != assets::noLightmap),
            .lighting = light.set(key.lightmap),
            .constants = batchConstants(key, primary),
        });
        for (const assets::WorldSurface* surface : surfaces) {
            const auto firstIndex = static_cast<uint32_t>(indices.size());
            batch.surfaces.push_back(
                {appendIndices(world, *surface, indices), firstIndex, surface->triangleCount * 3});
            batch.bounds.add(batch.surfaces.back().bounds);
        }
    }
    return batches;
}

Bounds WorldSurfaces::boundsOf(uint32_t brushModel) const {
    return brushModel < brushModels_.size() ? brushModels_[brushModel].bounds : Bounds{};
}

void WorldSurfaces::addDraws(DrawList& list, const Viewpoint& viewpoint, const BrushInstance& instance,
                             const Transform* before) const {
    const Frustum frustum = viewpoint.frustum.seenFrom(instance.placement);
    if (const Bounds bounds = boundsOf(instance.brushModel); bounds.empty() || !frustum.mayShow(bounds))
        return;
    const Body& body = brushModels_[instance.brushModel];
    const Draw draw{.mesh = &mesh_,
                    .firstPick = list.addInstance({.placement = toMatrix(instance.placement)}),
                    .moves = before != nullptr};
    if (before != nullptr) list.addEarlierPlace(*before, 0);

    if (viewpoint.drawsSolids) addRuns(list, body.solid, frustum, draw, true);
    for (const Batch& batch : body.batches) {
        const Layer layer = batch.technique.layer;
        const bool wanted =
            viewpoint.sunlight ? layer == Layer::Opaque || layer == Layer::Unseen : layer != Layer::Unseen;
        if (wanted && frustum.mayShow(batch.bounds))
            addRuns(list, batch, frustum, draw, viewpoint.sunlight.has_value());
    }
}

void WorldSurfaces::addRuns(DrawList& list, const Batch& batch, const Frustum& frustum, Draw draw,
                            bool onlyDepth) const {
    draw.technique = &batch.technique;
    draw.lighting = batch.lighting;
    draw.batch = &batch.constants;
    Bounds drawn;
    const auto endRun = [&] {
        if (draw.count > 0 && onlyDepth) list.addDepth(draw, frustum.distanceTo(drawn));
        if (draw.count > 0 && !onlyDepth) list.add(draw, frustum.distanceTo(drawn));
        draw.count = 0;
        drawn = {};
    };
    for (const Surface& surface : batch.surfaces) {
        if (!frustum.mayShow(surface.bounds)) continue;
        // Panes of glass need sorting one by one.
        if (batch.technique.layer == Layer::Blended ||
            surface.firstIndex > draw.first + draw.count + (onlyDepth ? 0 : widestBridge))
            endRun();
        // Only a short run of depth can be drawn in its turn, from near to far.
        if (onlyDepth && draw.count > longestDepthRun) endRun();
        if (draw.count == 0) draw.first = surface.firstIndex;
        draw.count = surface.firstIndex + surface.indexCount - draw.first;
        drawn.add(surface.bounds);
    }
    endRun();
}

}  // namespace oiw::render

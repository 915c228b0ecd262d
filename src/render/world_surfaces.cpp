#include "render/world_surfaces.h"

#include <algorithm>
#include <map>

#include "render/uv_scale.h"

namespace oiw::render {
namespace {

// mp_crash has 166,418 vertices. Surfaces may overlap, so a small file could otherwise ask for billions.
constexpr uint64_t maxWorldTriangles = 8'000'000;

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
                             const BakedLight& light) {
    checkTriangleCount(world);
    std::vector<uint32_t> indices;
    for (const assets::BrushModel& model : world.brushModels) {
        brushModels_.push_back(makeBatches(world, model, materials, light, indices));
    }
    mesh_ = uploader.upload(world.vertices.bytes(), {}, bytesOf(indices), VK_INDEX_TYPE_UINT32);
}

std::vector<WorldSurfaces::Batch> WorldSurfaces::makeBatches(const assets::GfxWorld& world,
                                                             const assets::BrushModel& brushModel,
                                                             Materials& materials, const BakedLight& light,
                                                             std::vector<uint32_t>& indices) {
    // Within a batch the compiler's order is kept, which follows the map's cells: neighbours stay together.
    std::map<BatchKey, std::vector<const assets::WorldSurface*>> groups;
    for (const assets::WorldSurface& surface :
         std::span{world.surfaces}.subspan(brushModel.firstSurface, brushModel.surfaceCount)) {
        const GpuMaterial& material = materials.resolve(world.materials[surface.material]);
        if (!material.isDrawn() || surface.triangleCount == 0) continue;
        const Vec2 uvScale =
            material.repeatInches > 0 ? standInUvScale(world, surface, material.repeatInches) : Vec2{1};
        const bool reflects = !material.source.specularMap.image.empty();
        const float probeLayer =
            reflects ? light.probeLayer(surface.reflectionProbe, surface.bounds.centre()) : 0;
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
            .technique = materials.technique(material, Geometry::World, directLightOf(primary)),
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

void WorldSurfaces::addDraws(DrawList& list, const Viewpoint& viewpoint,
                             const BrushInstance& instance) const {
    if (instance.brushModel >= brushModels_.size()) return;
    const Frustum frustum = viewpoint.frustum.seenFrom(instance.placement);
    const auto placement = static_cast<uint32_t>(list.instances.size());
    list.instances.push_back({.placement = toMatrix(viewpoint.relative(instance.placement))});

    for (const Batch& batch : brushModels_[instance.brushModel]) {
        if (!frustum.mayShow(batch.bounds)) continue;
        Draw draw{.technique = batch.technique,
                  .mesh = &mesh_,
                  .firstInstance = placement,
                  .lighting = batch.lighting,
                  .batch = &batch.constants};
        Bounds drawn;
        const auto endRun = [&] {
            if (draw.count > 0) list.add(draw, frustum.distanceTo(drawn));
            draw.count = 0;
            drawn = {};
        };
        // Panes of glass need sorting one by one.
        const bool joins = !batch.technique.state.blends() || batch.technique.state.polygonOffset > 0;
        for (const Surface& surface : batch.surfaces) {
            const bool visible = frustum.mayShow(surface.bounds);
            if (visible) {
                if (draw.count == 0) draw.first = surface.firstIndex;
                draw.count += surface.indexCount;
                drawn.add(surface.bounds);
            }
            if (!visible || !joins) endRun();
        }
        endRun();
    }
}

}  // namespace oiw::render

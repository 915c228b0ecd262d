#include "assets/gfx_world.h"

#include <algorithm>

#include "assets/map_checks.h"

namespace oiw::assets {
namespace {

// Index 0 means "none" for probes and primary lights, so it is legal without any.
size_t countWithNone(size_t count) {
    return std::max<size_t>(count, 1);
}

void validateSurface(const MapChecks& check, const GfxWorld& world, const WorldSurface& surface) {
    check.index("material", surface.material, world.materials.size());
    if (surface.lightmap != noLightmap) check.index("lightmap", surface.lightmap, world.lightmaps.size());
    check.index("reflection probe", surface.reflectionProbe, countWithNone(world.reflectionProbes.size()));
    check.index("primary light", surface.primaryLight, countWithNone(world.primaryLights.size()));
    check.bounds("a surface", surface.bounds);
    check.range("vertex", surface.firstVertex, surface.vertexCount, world.vertices.size());

    const size_t indexCount = size_t{surface.triangleCount} * 3;
    check.range("index", surface.firstIndex, indexCount, world.indices.size());
    for (size_t i = 0; i < indexCount; ++i)
        check.index("surface vertex", world.indices[surface.firstIndex + i], surface.vertexCount);
}

void validateStaticModel(const MapChecks& check, const GfxWorld& world, const StaticModel& model) {
    const Axes& axes = model.placement.axes;
    check.position("a static model", model.placement.origin);
    check.finite("a static model's rotation", axes.forward + axes.left + axes.up);
    check.finite("a static model's scale or range", {model.scale, model.cullDistance, 0});
    check.finite("a static model's lighting origin", model.lightingOrigin);
    check.index("reflection probe", model.reflectionProbe, countWithNone(world.reflectionProbes.size()));
}

void validateLights(const MapChecks& check, const GfxWorld& world) {
    check.finite("the sun", world.sun.direction + world.sun.colour);
    const SunFlare& flare = world.sunFlare;
    check.finite("the sun's flare", flare.direction + Vec3{flare.flareSizes, flare.spriteSize});
    for (const Dazzle& dazzle : {flare.flare, flare.blind, flare.glare})
        check.finite("the sun's flare", {dazzle.leastCosine, dazzle.fullCosine, dazzle.most});
    for (const ReflectionProbe& probe : world.reflectionProbes)
        check.position("a reflection probe", probe.origin);
    for (const PrimaryLight& light : world.primaryLights) {
        check.index("light type", static_cast<size_t>(light.type), static_cast<size_t>(LightType::Omni) + 1);
        const float shape = light.radius + light.cosOuter + light.cosInner + light.exponent;
        check.finite("a primary light", light.colour + light.direction + light.origin + shape);
    }
    validate(world.lightGrid, world.name);
}

}  // namespace

void validate(const GfxWorld& world) {
    const MapChecks check{world.name};
    if (world.brushModels.empty()) base::fail("{}: has no world to draw", world.name);
    check.bounds("the world", world.bounds);
    for (const WorldVertex vertex : world.vertices) check.position("a vertex", vertex.position);

    // Surfaces may share indices and models may share surfaces, so a small file could ask for any
    // amount of work.
    uint64_t triangles = 0;
    for (const WorldSurface& surface : world.surfaces) triangles += surface.triangleCount;
    check.limit("triangles", triangles, maxWorldTriangles);
    for (const WorldSurface& surface : world.surfaces) validateSurface(check, world, surface);

    uint64_t modelSurfaces = 0;
    for (const BrushModel& model : world.brushModels) {
        check.bounds("a brush model", model.bounds);
        check.range("surface", model.firstSurface, model.surfaceCount, world.surfaces.size());
        modelSurfaces += model.surfaceCount;
    }
    check.limit("surfaces in brush models", modelSurfaces, world.surfaces.size());

    for (const StaticModel& model : world.staticModels) validateStaticModel(check, world, model);
    validateLights(check, world);
}

}  // namespace oiw::assets

// The drawn world. Its cells and portals are checked with the rest of the stream, but not kept.
#include <algorithm>
#include <unordered_map>

#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

// The original draws a surface whatever its own vertex count says, so we go by its indices.
uint32_t verticesSpanned(const Record& surface, const Records& indices) {
    const Records own =
        indices.part(surface.get<uint32_t>("firstIndex"), 3 * surface.get<size_t>("triangleCount"));
    uint32_t count = 0;
    for (const uint32_t index : own.bulk<uint16_t>()) count = std::max(count, index + 1);
    return count;
}

void readWorldSurfaces(const Record& record, assets::GfxWorld& world) {
    std::unordered_map<std::string, uint32_t> materialNumbers;
    const Records surfaces = record.array("surfaces");
    const Records indices = record.array("indices");
    world.surfaces.reserve(surfaces.size());
    const Records boxes = record.has("surfaceBoxes") ? record.array("surfaceBoxes") : surfaces;
    for (const Record surface : surfaces) {
        const auto [material, isNew] = materialNumbers.try_emplace(
            surface.text("material"), static_cast<uint32_t>(world.materials.size()));
        if (isNew) world.materials.push_back({.name = material->first});
        world.surfaces.push_back({.firstVertex = surface.get<uint32_t>("firstVertex"),
                                  .vertexCount = verticesSpanned(surface, indices),
                                  .firstIndex = surface.get<uint32_t>("firstIndex"),
                                  .triangleCount = surface.get<uint32_t>("triangleCount"),
                                  .material = material->second,
                                  .lightmap = surface.get<uint8_t>("lightmap"),
                                  .reflectionProbe = surface.get<uint8_t>("probe"),
                                  .primaryLight = surface.get<uint8_t>("primaryLight"),
                                  .bounds = readBounds(boxes[world.surfaces.size()])});
    }
    for (const Record model : record.array("brushModels")) {
        // A model without surfaces, such as a trigger's, has 65535 as its first.
        const auto count = model.get<uint32_t>("surfaceCount");
        world.brushModels.push_back(
            {readBounds(model), count == 0 ? 0 : model.get<uint32_t>("firstSurface"), count});
    }
}

std::vector<assets::StaticModel> readStaticModels(const Record& record) {
    const Records instances = record.array("staticModels");
    const Records bounds = record.array("staticModelBounds");
    std::vector<assets::StaticModel> models;
    models.reserve(instances.size());
    for (size_t index = 0; index < instances.size(); ++index) {
        const Record instance = instances[index];
        const Record box = bounds[index];
        const float cullDistance = instance.type().field("cullDistance").type->isInteger()
                                       ? static_cast<float>(instance.get<int>("cullDistance"))
                                       : instance.get<float>("cullDistance");
        models.push_back({.model = instance.text("model"),
                          .placement = {instance.get<Axes>("axes"), instance.get<Vec3>("origin")},
                          .scale = instance.get<float>("scale"),
                          .cullDistance = cullDistance,
                          .lightingOrigin = box.has("lightingOrigin") ? box.get<Vec3>("lightingOrigin")
                                                                      : readBounds(box).centre(),
                          .reflectionProbe = instance.get<uint8_t>("probe"),
                          .bounds = readBounds(box)});
    }
    return models;
}

assets::LightGrid readLightGrid(const Record& grid) {
    return {.sunPrimaryLight = grid.get<uint32_t>("sunLight"),
            .mins = grid.get<std::array<uint16_t, 3>>("mins"),
            .maxs = grid.get<std::array<uint16_t, 3>>("maxs"),
            .rowAxis = grid.get<uint32_t>("rowAxis"),
            .columnAxis = grid.get<uint32_t>("columnAxis"),
            .rowStarts = grid.array("rowStarts").bulk<uint16_t>(),
            .rowData = grid.array("rowBytes").bulk<uint8_t>(),
            .entries = grid.array("entries").bulk<assets::LightGridEntry>(),
            .colours = grid.array("colours").bulk<assets::LightGridColours>()};
}

// The ambient and diffuse shares of the sunlight are baked into the lightmaps.
assets::Sun readSun(const Record& settings) {
    const auto angles = settings.get<Vec3>("angles");
    if (!isFinite(angles)) base::fail("the sun's angles are not numbers");
    const float direct = (settings.get<float>("sunLight") - settings.get<float>("ambientScale")) *
                         (1 - settings.get<float>("diffuseFraction"));
    return {toAxes({angles.x, angles.y, angles.z}).forward, settings.get<Vec3>("sunColour") * direct};
}

assets::SunFlare readSunFlare(const Record& record) {
    if (record.get<uint8_t>("valid") == 0) return {};
    const auto dazzle = [&](const std::string& name, std::string_view most) {
        return assets::Dazzle{record.get<float>(name + "MinDot"), record.get<float>(name + "MaxDot"),
                              record.get<float>(most), record.get<int>(name + "FadeIn"),
                              record.get<int>(name + "FadeOut")};
    };
    return {.direction = record.get<Vec3>("position"),
            .spriteMaterial = record.text("sprite"),
            .spriteSize = record.get<float>("spriteSize"),
            .flareMaterial = record.text("flare"),
            .flareSizes = {record.get<float>("flareMinSize"), record.get<float>("flareMaxSize")},
            .flare = dazzle("flare", "flareMaxAlpha"),
            .blind = dazzle("blind", "blindMaxDarken"),
            .glare = dazzle("glare", "glareMaxLighten")};
}

}  // namespace

std::vector<assets::PrimaryLight> readPrimaryLights(const Record& commonWorld) {
    std::vector<assets::PrimaryLight> lights;
    for (const Record light : commonWorld.array("lights")) {
        const auto type = light.get<uint8_t>("type");
        if (type > static_cast<uint8_t>(assets::LightType::Omni))
            base::fail("there is no light type {}", type);
        lights.push_back({.type = static_cast<assets::LightType>(type),
                          .colour = light.get<Vec3>("colour"),
                          .direction = light.get<Vec3>("direction"),
                          .origin = light.get<Vec3>("origin"),
                          .radius = light.get<float>("radius"),
                          .cosOuter = light.get<float>("cosOuter"),
                          .cosInner = light.get<float>("cosInner"),
                          .exponent = static_cast<float>(light.get<int>("exponent"))});
    }
    return lights;
}

assets::GfxWorld readWorldShapes(const Record& record, std::vector<assets::PrimaryLight> lights) {
    assets::GfxWorld world{.name = record.assetName(),
                           .bounds = readBounds(record),
                           .vertices = record.array("vertices").bulk<assets::WorldVertex>(),
                           .indices = record.array("indices").bulk<uint16_t>(),
                           .primaryLights = std::move(lights),
                           .staticModels = readStaticModels(record),
                           .lightGrid = readLightGrid(record.child("lightGrid")),
                           .sunFlare = readSunFlare(record.child("sunFlare"))};
    readWorldSurfaces(record, world);
    for (const Record lightmap : record.array("lightmaps")) {
        world.lightmaps.push_back({lightmap.text("primary"), lightmap.text("secondary")});
    }
    return world;
}

assets::GfxWorld readWorld(const Record& record, std::vector<assets::PrimaryLight> lights) {
    assets::GfxWorld world = readWorldShapes(record, std::move(lights));
    world.sun = readSun(record.child("sunSettings"));
    world.skyImage = record.text("skyImage");
    for (const Record probe : record.array("probes")) {
        world.reflectionProbes.push_back({probe.get<Vec3>("origin"), probe.text("image")});
    }
    return world;
}

}  // namespace oiw::formats::zone::iw3

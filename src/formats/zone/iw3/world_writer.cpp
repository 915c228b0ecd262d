// The drawn world. It is written as one cell without portals, whose tree of boxes holds every surface and
// static model.
#include <algorithm>
#include <numeric>

#include "formats/zone/iw3/map.h"

namespace oiw::formats::zone::iw3 {
namespace {

constexpr size_t cellLeafSize = 16;
constexpr size_t cellNodeChildren = 4;
constexpr float neverCulled = 2e6F;

struct CellNode {
    std::span<uint32_t> items;  // surfaces by their number, and static models after them
    size_t firstChild = 0;
    size_t childCount = 0;
};

// Breadth first, so that each node's children lie side by side.
std::vector<CellNode> divideCell(std::span<uint32_t> items, std::span<const Bounds> boxes) {
    std::vector<CellNode> nodes{{items}};
    for (size_t index = 0; index < nodes.size(); ++index) {
        const std::span<uint32_t> all = nodes[index].items;
        if (all.size() <= cellLeafSize) continue;
        nodes[index].firstChild = nodes.size();
        nodes[index].childCount = cellNodeChildren;
        sortAlongLongestSide(all, boxes);
        for (const auto half : {all.first(all.size() / 2), all.subspan(all.size() / 2)}) {
            sortAlongLongestSide(half, boxes);
            nodes.push_back({half.first(half.size() / 2)});
            nodes.push_back({half.subspan(half.size() / 2)});
        }
    }
    return nodes;
}

Bounds boundsOfStaticModel(const assets::StaticModel& model) {
    return model.bounds.empty() ? Bounds{model.lightingOrigin, model.lightingOrigin} : model.bounds;
}

// Each node names a run of `sortedSurfaces`, and another in the list's second half, which omits decals.
void writeCellTree(const assets::GfxWorld& world, const Draft& cell, const Draft& draft) {
    const uint32_t surfaceCount = world.brushModels.front().surfaceCount;
    std::vector<Bounds> boxes;
    boxes.reserve(surfaceCount + world.staticModels.size());
    for (uint32_t i = 0; i < surfaceCount; ++i) boxes.push_back(world.surfaces[i].bounds);
    for (const assets::StaticModel& model : world.staticModels) boxes.push_back(boundsOfStaticModel(model));
    std::vector<uint32_t> items(boxes.size());
    std::iota(items.begin(), items.end(), 0);
    const std::vector<CellNode> nodes = divideCell(items, boxes);

    std::vector<uint16_t> sorted;
    std::vector<size_t> surfacesBefore{0};
    for (const uint32_t item : items) {
        if (item < surfaceCount) sorted.push_back(static_cast<uint16_t>(item));
        surfacesBefore.push_back(sorted.size());
    }
    sorted.resize(2 * size_t{surfaceCount});
    std::copy_n(sorted.begin(), surfaceCount, sorted.begin() + surfaceCount);
    draft.setArray("sortedSurfaces", sorted);

    cell.set("nodeCount", nodes.size());
    const Draft written = cell.allocate("nodes", nodes.size());
    for (size_t index = 0; index < nodes.size(); ++index) {
        const CellNode& node = nodes[index];
        Bounds bounds;
        std::vector<uint16_t> models;
        for (const uint32_t item : node.items) {
            bounds.add(boxes[item]);
            if (item >= surfaceCount) models.push_back(static_cast<uint16_t>(item - surfaceCount));
        }
        const size_t firstSurface = surfacesBefore[node.items.data() - items.data()];
        const Draft out = written[index];
        writeBounds(bounds, out);
        out.set("childCount", node.childCount);
        if (node.childCount != 0) out.set("childrenOffset", (node.firstChild - index) * out.type().size);
        out.set("surfaceCount", node.items.size() - models.size());
        out.set("firstSurface", firstSurface);
        out.set("undecalledCount", node.items.size() - models.size());
        out.set("firstUndecalled", firstSurface + surfaceCount);
        out.set("modelCount", models.size());
        out.setArray("models", models);
    }
}

void writeCell(const assets::GfxWorld& world, const Draft& draft) {
    draft.set("cellCount", 1);
    draft.set("cellBitsSize", 16);
    // The tree that finds a point's cell is a single leaf, which holds the cell's number plus one.
    draft.set("nodeCount", 1);
    draft.setArray("nodes", std::vector<uint16_t>{1});

    const Draft cell = draft.allocate("cells");
    writeBounds(world.bounds, cell);
    std::vector<uint8_t> probes(std::max<size_t>(world.reflectionProbes.size(), 2) - 1);
    std::iota(probes.begin(), probes.end(), world.reflectionProbes.size() > 1 ? 1 : 0);
    cell.set("probeCount", probes.size());
    cell.setArray("probes", probes);
    writeCellTree(world, cell, draft);
}

void writeWorldSurfaces(const assets::GfxWorld& world, const Draft& draft) {
    constexpr uint8_t castsSunShadow = 1;
    draft.set("vertexCount", world.vertices.size());
    draft.setArray("vertices", world.vertices);
    draft.set("indexCount", world.indices.size());
    draft.setArray("indices", world.indices);
    draft.set("surfaceCount", world.surfaces.size());
    const Draft surfaces = draft.allocate("surfaces", world.surfaces.size());
    std::vector<int32_t> skySurfaces;
    for (size_t index = 0; index < world.surfaces.size(); ++index) {
        const assets::WorldSurface& surface = world.surfaces[index];
        const assets::MapMaterial& material = world.materials[surface.material];
        const Draft out = surfaces[index];
        out.set("firstVertex", surface.firstVertex);
        out.set("vertexCount", surface.vertexCount);
        out.set("triangleCount", surface.triangleCount);
        out.set("firstIndex", surface.firstIndex);
        out.setText("material", material.name);
        out.set("lightmap", surface.lightmap);
        out.set("probe", surface.reflectionProbe);
        out.set("primaryLight", surface.primaryLight);
        out.set("flags", castsSunShadow);
        writeBounds(surface.bounds, out);
        if ((material.surfaceFlags & assets::surface_flags::sky) != 0)
            skySurfaces.push_back(static_cast<int32_t>(index));
    }
    draft.set("skySurfaceCount", skySurfaces.size());
    draft.setArray("skySurfaces", skySurfaces);

    draft.set("brushModelCount", world.brushModels.size());
    const Draft models = draft.allocate("brushModels", world.brushModels.size());
    for (size_t index = 0; index < world.brushModels.size(); ++index) {
        const assets::BrushModel& model = world.brushModels[index];
        writeBounds(model.bounds, models[index]);
        models[index].set("surfaceCount", model.surfaceCount);
        models[index].set("undecalledSurfaceCount", model.surfaceCount);
        models[index].set("firstSurface", model.surfaceCount == 0 ? 0xFFFF : model.firstSurface);
    }

    const uint32_t staticCount = world.brushModels.front().surfaceCount;
    draft.set("staticSurfaceCount", staticCount);
    draft.set("undecalledSurfaceCount", staticCount);
    draft.set("surfaceWords", (staticCount + 127) / 128 * 4);
    draft.set("litRange", staticCount, 1);
    for (const std::string_view range : {"decalRange", "emissiveRange"})
        draft.set(range, std::array{staticCount, staticCount});
}

void writeStaticModels(const assets::GfxWorld& world, const Draft& draft) {
    const size_t count = world.staticModels.size();
    draft.set("staticModelCount", count);
    draft.set("modelWords", (count + 127) / 128 * 4);
    const Draft models = draft.allocate("staticModels", count);
    const Draft boxes = draft.allocate("staticModelBounds", count);
    for (size_t index = 0; index < count; ++index) {
        const assets::StaticModel& model = world.staticModels[index];
        const Draft out = models[index];
        out.set("cullDistance", model.cullDistance > 0 ? model.cullDistance : neverCulled);
        out.set("origin", model.placement.origin);
        out.set("axes", model.placement.axes);
        out.set("scale", model.scale);
        out.setText("model", model.model);
        out.set("probe", model.reflectionProbe);
        out.set("primaryLight", world.lightGrid.sunPrimaryLight);
        writeBounds(boundsOfStaticModel(model), boxes[index]);
    }
}

void writeLightGrid(const assets::LightGrid& grid, const Draft& draft) {
    draft.set("sunLight", grid.sunPrimaryLight);
    draft.set("mins", grid.mins);
    draft.set("maxs", grid.maxs);
    draft.set("rowAxis", grid.rowAxis);
    draft.set("columnAxis", grid.columnAxis);
    if (grid.entries.empty()) return;
    if (grid.rowStarts.size() + grid.mins[grid.rowAxis] != grid.maxs[grid.rowAxis] + size_t{1})
        base::fail("the light grid's rows do not fill its bounds");
    draft.setArray("rowStarts", grid.rowStarts);
    draft.set("rowByteCount", grid.rowData.size());
    draft.setArray("rowBytes", grid.rowData);
    draft.set("entryCount", grid.entries.size());
    draft.setArray("entries", grid.entries);
    draft.set("colourCount", grid.colours.size());
    draft.setArray("colours", grid.colours);
}

// The settings are those of a worldspawn whose sunlight is all direct.
void writeSunFlare(const assets::SunFlare& flare, const Draft& draft) {
    const auto writeDazzle = [&](const std::string& name, std::string_view most,
                                 const assets::Dazzle& dazzle) {
        draft.set(name + "MinDot", dazzle.leastCosine);
        draft.set(name + "MaxDot", dazzle.fullCosine);
        draft.set(most, dazzle.most);
        draft.set(name + "FadeIn", dazzle.fadeInMs);
        draft.set(name + "FadeOut", dazzle.fadeOutMs);
    };
    draft.set("valid", 1);
    draft.set("position", flare.direction);
    draft.setText("sprite", flare.spriteMaterial);
    draft.set("spriteSize", flare.spriteSize);
    draft.setText("flare", flare.flareMaterial);
    draft.set("flareMinSize", flare.flareSizes.x);
    draft.set("flareMaxSize", flare.flareSizes.y);
    writeDazzle("flare", "flareMaxAlpha", flare.flare);
    writeDazzle("blind", "blindMaxDarken", flare.blind);
    writeDazzle("glare", "glareMaxLighten", flare.glare);
}

void writeSun(const assets::GfxWorld& world, const Draft& draft) {
    const Angles angles = toAngles(world.sun.direction);
    const Draft settings = draft.child("sunSettings");
    settings.set("sunLight", 1.0F);
    settings.set("sunColour", world.sun.colour);
    settings.set("angles", Vec3{angles.pitch, angles.yaw, 0});
    const Draft sun = draft.allocate("sun");
    sun.set("type", static_cast<int>(assets::LightType::Sun));
    sun.set("colour", world.sun.colour);
    sun.set("direction", world.sun.direction);
    draft.set("compiledSunColour", world.sun.colour);
    draft.set("sunLight", world.lightGrid.sunPrimaryLight);
    draft.setText("skyImage", world.skyImage);
    if (world.sunFlare.direction != Vec3{0}) writeSunFlare(world.sunFlare, draft.child("sunFlare"));
}

void writeBakedLight(const assets::GfxWorld& world, const Draft& draft) {
    draft.set("lightmapCount", world.lightmaps.size());
    const Draft lightmaps = draft.allocate("lightmaps", world.lightmaps.size());
    for (size_t index = 0; index < world.lightmaps.size(); ++index) {
        lightmaps[index].setText("primary", world.lightmaps[index].primary);
        lightmaps[index].setText("secondary", world.lightmaps[index].secondary);
    }
    draft.set("probeCount", world.reflectionProbes.size());
    const Draft probes = draft.allocate("probes", world.reflectionProbes.size());
    for (size_t index = 0; index < world.reflectionProbes.size(); ++index) {
        probes[index].set("origin", world.reflectionProbes[index].origin);
        probes[index].setText("image", world.reflectionProbes[index].image);
    }
    draft.set("lightCount", world.primaryLights.size());
    draft.allocate("shadowCasters", world.primaryLights.size());
    draft.allocate("lightRegions", world.primaryLights.size());
    writeLightGrid(world.lightGrid, draft.child("lightGrid"));
}

void writeCommonWorld(const assets::GfxWorld& world, const Draft& draft) {
    draft.set("inUse", 1);
    draft.set("lightCount", world.primaryLights.size());
    const Draft lights = draft.allocate("lights", world.primaryLights.size());
    for (size_t index = 0; index < world.primaryLights.size(); ++index) {
        const assets::PrimaryLight& light = world.primaryLights[index];
        const Draft out = lights[index];
        out.set("type", static_cast<int>(light.type));
        out.set("exponent", static_cast<int>(glm::clamp(light.exponent, 0.0F, 255.0F)));
        out.set("colour", light.colour);
        out.set("direction", light.direction);
        out.set("origin", light.origin);
        out.set("radius", light.radius);
        out.set("cosOuter", light.cosOuter);
        out.set("cosInner", light.cosInner);
        out.set("cosExpanded", light.cosOuter);
        if (light.type > assets::LightType::Sun) out.setText("definition", "light_point_linear");
    }
}

}  // namespace

void writeWorld(const assets::GfxWorld& world, ZoneDraft& zone) {
    if (world.brushModels.front().firstSurface != 0) base::fail("the world's own surfaces must come first");
    writeCommonWorld(world, zone.addAsset("CommonWorld", world.name));

    const Draft draft = zone.addAsset("World", world.name);
    const std::string_view file = std::string_view{world.name}.substr(world.name.rfind('/') + 1);
    draft.setText("baseName", file.substr(0, file.rfind('.')));
    writeBounds(world.bounds, draft);
    writeWorldSurfaces(world, draft);
    writeStaticModels(world, draft);
    writeCell(world, draft);
    writeSun(world, draft);
    writeBakedLight(world, draft);
    for (const std::string_view scratch :
         {"probeTextures", "entityCellBits", "primaryTextures", "secondaryTextures", "cellCasterBits",
          "entityShadowBits", "modelVisibility", "surfaceVisibility", "lodBits", "drawKeys",
          "sunShadowBits"}) {
        if (scratch != "entityShadowBits" || world.primaryLights.size() > world.lightGrid.sunPrimaryLight + 1)
            draft.reserve(scratch);
    }

    zone.addAsset("GameWorld", world.name);
}

}  // namespace oiw::formats::zone::iw3

// The drawn surfaces. A file holds them twice. In the layered set, materials that lie on one another
// are merged into one, named like "*3n_7" after their indices, and need a second vertex stream. In the
// unlayered set each is a surface of its own, so that is the one we take where it exists.
#include <unordered_map>

#include "base/text.h"
#include "formats/bsp/parts.h"

namespace oiw::formats::bsp {
namespace {

struct GeometrySet {
    size_t index;  // into a ModelRecord's pairs
    Lump surfaces;
    Lump vertices;
    Lump indices;
};

constexpr GeometrySet layeredSet{0, Lump::LayeredSurfaces, Lump::LayeredVertices, Lump::LayeredIndices};
constexpr GeometrySet unlayeredSet{1, Lump::UnlayeredSurfaces, Lump::UnlayeredVertices,
                                   Lump::UnlayeredIndices};

base::Bulk<assets::WorldVertex> packVertices(const base::Bulk<VertexRecord>& records) {
    std::vector<assets::WorldVertex> vertices;
    vertices.reserve(records.size());
    for (const VertexRecord record : records) {
        const bool isMirrored = glm::dot(glm::cross(record.normal, record.tangent), record.binormal) < 0;
        vertices.push_back({.position = record.position,
                            .binormalSign = isMirrored ? -1.0F : 1.0F,
                            .colour = record.colour,
                            .uv = record.uv,
                            .lightmapUv = record.lightmapUv,
                            .normal = assets::packVector(normalizeOrZero(record.normal)),
                            .tangent = assets::packVector(normalizeOrZero(record.tangent))});
    }
    return base::Bulk<assets::WorldVertex>{std::move(vertices)};
}

// Named as the linker would. A merged material gives its lowest layer.
assets::MapMaterial drawnMaterial(const Lumps& lumps, size_t index) {
    const auto records = lumps.records<MaterialRecord>(Lump::Materials);
    lumps.checks().index("material", index, records.size());
    assets::MapMaterial material = records[index].toMaterial();
    if (material.name.starts_with('*')) {
        const std::string_view layers = std::string_view{material.name}.substr(1);
        const auto lowest = base::parseInt(layers.substr(0, layers.find_first_of("n_")));
        if (!lowest || *lowest < 0)
            base::fail("{}: bad layered material '{}'", lumps.checks().mapName, material.name);
        lumps.checks().index("material", *lowest, records.size());
        material = records[*lowest].toMaterial();
    }
    material.name = "wc/" + (material.name == "$default" ? "$default3d" : material.name);
    return material;
}

Bounds surfaceBounds(const assets::MapChecks& check, const assets::GfxWorld& world,
                     const SurfaceRecord& record) {
    check.range("index", record.firstIndex, record.indexCount, world.indices.size());
    Bounds bounds;
    for (size_t i = 0; i < record.indexCount; ++i) {
        const size_t vertex = size_t{record.firstVertex} + world.indices[record.firstIndex + i];
        check.index("vertex", vertex, world.vertices.size());
        bounds.add(world.vertices[vertex].position);
    }
    return bounds;
}

void readSurfaces(const Lumps& lumps, Lump lump, assets::GfxWorld& world) {
    const auto check = lumps.checks();
    // The file lists a material again for each set of contents, and lists ones that are never drawn.
    std::unordered_map<std::string, uint32_t> materialsByName;
    uint64_t triangles = 0;
    for (const SurfaceRecord record : lumps.records<SurfaceRecord>(lump)) {
        triangles += record.indexCount / 3;
        check.limit("triangles", triangles, assets::maxWorldTriangles);

        assets::MapMaterial material = drawnMaterial(lumps, record.material);
        const auto [known, isNew] = materialsByName.emplace(base::toLower(material.name),
                                                            static_cast<uint32_t>(world.materials.size()));
        if (isNew) world.materials.push_back(std::move(material));

        world.surfaces.push_back({.firstVertex = record.firstVertex,
                                  .vertexCount = record.vertexCount,
                                  .firstIndex = record.firstIndex,
                                  .triangleCount = record.indexCount / 3U,
                                  .material = known->second,
                                  .lightmap = record.lightmap,
                                  .reflectionProbe = record.reflectionProbe,
                                  .primaryLight = record.primaryLight,
                                  .bounds = surfaceBounds(check, world, record)});
        world.bounds.add(world.surfaces.back().bounds);
    }
}

}  // namespace

void readGeometry(const Lumps& lumps, assets::GfxWorld& world) {
    const GeometrySet& set = lumps.bytes(unlayeredSet.surfaces).empty() ? layeredSet : unlayeredSet;
    world.vertices = packVertices(lumps.records<VertexRecord>(set.vertices));
    world.indices = lumps.records<uint16_t>(set.indices);
    readSurfaces(lumps, set.surfaces, world);
    if (world.surfaces.empty()) base::fail("{}: has no surfaces to draw", lumps.checks().mapName);

    for (const ModelRecord record : lumps.records<ModelRecord>(Lump::Models)) {
        const uint32_t count = record.surfaceCount[set.index];
        world.brushModels.push_back({.bounds = {record.mins, record.maxs},
                                     .firstSurface = count > 0 ? record.firstSurface[set.index] : 0U,
                                     .surfaceCount = count});
    }
}

}  // namespace oiw::formats::bsp

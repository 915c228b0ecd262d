#include "mapc/geometry/surfaces.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>

#include "assets/nearest_probe.h"
#include "mapc/geometry/clip.h"

namespace oiw::mapc {
namespace {

// A surface is what gets culled, so one with many triangles should be small.
constexpr size_t maxSurfaceTriangles = 2048;
constexpr size_t fewSurfaceTriangles = 128;
constexpr float widestSurface = 1536;

// Triangles with equal keys can share a surface.
struct SurfaceKey {
    uint32_t model = 0;
    uint8_t sortKey = 0;
    uint32_t material = 0;
    uint8_t lightmap = assets::noLightmap;
    uint8_t primaryLight = 0;
    uint8_t probe = 0;
    uint32_t pane = 0;  // what is blended must be sorted by distance, piece by piece

    // NOLINTNEXTLINE(modernize-use-nullptr): a false finding of clang-tidy 14
    auto operator<=>(const SurfaceKey&) const = default;
};

class SurfaceMaker {
public:
    SurfaceMaker(const Mesh& mesh, const Layout& layout, const Palette& palette, assets::GfxWorld& world)
        : mesh_{mesh}, layout_{layout}, palette_{palette}, world_{world} {}

    void add(const SurfaceKey& key, std::span<const Triangle*> triangles) {
        Bounds middles;
        const auto middleOf = [](const Triangle* triangle) {
            return triangle->at(&Corner::position, Vec2{1.0F / 3});
        };
        for (const Triangle* triangle : triangles) middles.add(middleOf(triangle));
        const Vec3 size = middles.size();
        const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
        if (triangles.size() <= (size[axis] > widestSurface ? fewSurfaceTriangles : maxSurfaceTriangles))
            return addSurface(key, triangles);

        const auto isLow = [&](const Triangle* triangle) {
            return middleOf(triangle)[axis] < middles.centre()[axis];
        };
        auto lowCount = static_cast<size_t>(std::stable_partition(triangles.begin(), triangles.end(), isLow) -
                                            triangles.begin());
        if (lowCount == 0 || lowCount == triangles.size()) lowCount = triangles.size() / 2;
        add(key, triangles.first(lowCount));
        add(key, triangles.subspan(lowCount));
    }

    void finish() {
        world_.vertices = base::Bulk<assets::WorldVertex>{std::move(vertices_)};
        world_.indices = base::Bulk<uint16_t>{std::move(indices_)};
    }

private:
    void addSurface(const SurfaceKey& key, std::span<const Triangle*> triangles) {
        const Paint& paint = palette_[key.material];
        const auto [material, isNew] =
            materials_.try_emplace(key.material, static_cast<uint32_t>(world_.materials.size()));
        if (isNew) world_.materials.push_back({paint.look.name, paint.surfaceFlags, paint.contents});
        assets::WorldSurface surface{.firstVertex = static_cast<uint32_t>(vertices_.size()),
                                     .firstIndex = static_cast<uint32_t>(indices_.size()),
                                     .triangleCount = static_cast<uint32_t>(triangles.size()),
                                     .material = material->second,
                                     .lightmap = key.lightmap,
                                     .reflectionProbe = key.probe,
                                     .primaryLight = key.primaryLight};
        // Vertices that differ only in their tangent, which comes last, are one.
        std::unordered_map<std::string, uint16_t> numbers;
        for (const Triangle* triangle : triangles) {
            for (const Corner& corner : triangle->corners) {
                const assets::WorldVertex vertex = vertexOf(*triangle, corner);
                const auto [entry, isFirst] = numbers.try_emplace(
                    {reinterpret_cast<const char*>(&vertex), sizeof vertex - sizeof vertex.tangent},
                    static_cast<uint16_t>(numbers.size()));
                if (isFirst) vertices_.push_back(vertex);
                indices_.push_back(entry->second);
                surface.bounds.add(vertex.position);
            }
        }
        surface.vertexCount = static_cast<uint32_t>(numbers.size());
        assets::BrushModel& model = world_.brushModels[key.model];
        if (model.surfaceCount++ == 0) model.firstSurface = static_cast<uint32_t>(world_.surfaces.size());
        world_.surfaces.push_back(surface);
    }

    assets::WorldVertex vertexOf(const Triangle& triangle, const Corner& corner) const {
        const Axes space = triangle.tangentSpace(corner.normal);
        const Chart chart = triangle.chart == none ? Chart{} : mesh_.atlas.charts[triangle.chart];
        const Vec2 chartUv = glm::round(corner.chartUv * 32.0F) / 32.0F;  // so that it deflates well
        return {.position = corner.position - layout_.modelOrigins[triangle.model],
                .binormalSign = glm::dot(glm::cross(space.up, space.forward), space.left) < 0 ? -1.0F : 1.0F,
                .colour = corner.colour,
                .uv = corner.uv,
                .lightmapUv = (Vec2{chart.left, chart.top} + chartUv) / float{pageTexels},
                .normal = assets::packVector(corner.normal),
                .tangent = assets::packVector(space.forward)};
    }

    const Mesh& mesh_;
    const Layout& layout_;
    const Palette& palette_;
    assets::GfxWorld& world_;
    std::vector<assets::WorldVertex> vertices_;
    std::vector<uint16_t> indices_;
    std::map<uint32_t, uint32_t> materials_;
};

}  // namespace

void addSurfaces(const Mesh& mesh, std::span<const uint8_t> chartLights, const Layout& layout,
                 const Palette& palette, assets::GfxWorld& world) {
    std::map<SurfaceKey, std::vector<const Triangle*>> groups;
    for (const Triangle& triangle : mesh.triangles) {
        const Paint& paint = palette[triangle.material];
        if (paint.role != Role::Drawn && paint.role != Role::Sky) continue;
        SurfaceKey key{triangle.model, paint.look.sortKey, triangle.material};
        if (triangle.chart != none) {
            key.lightmap = static_cast<uint8_t>(mesh.atlas.charts[triangle.chart].page);
            key.primaryLight = chartLights[triangle.chart];
            key.probe =
                assets::nearestProbe(world, mesh.trianglesOf(triangle.chart).front().bounds().centre());
            if (paint.look.state.blends() && paint.look.state.polygonOffset == 0) key.pane = triangle.chart;
        }
        groups[key].push_back(&triangle);
    }

    for (const Bounds& bounds : modelBounds(layout)) world.brushModels.push_back({bounds});
    world.bounds = world.brushModels.front().bounds;
    SurfaceMaker maker{mesh, layout, palette, world};
    for (auto& [key, triangles] : groups) maker.add(key, triangles);
    maker.finish();
}

}  // namespace oiw::mapc

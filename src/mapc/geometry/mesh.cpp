#include "mapc/geometry/mesh.h"

#include <algorithm>
#include <numeric>

namespace oiw::mapc {

Bounds Triangle::bounds() const {
    Bounds box;
    for (const Corner& corner : corners) box.add(corner.position);
    return box;
}

float Triangle::area() const {
    return glm::length(glm::cross(corners[1].position - corners[0].position,
                                  corners[2].position - corners[0].position)) /
           2;
}

Axes Triangle::tangentSpace(Vec3 up) const {
    const Vec3 edgeA = corners[1].position - corners[0].position;
    const Vec3 edgeB = corners[2].position - corners[0].position;
    const Vec2 uvA = corners[1].uv - corners[0].uv;
    const Vec2 uvB = corners[2].uv - corners[0].uv;
    const float sign = uvA.x * uvB.y < uvB.x * uvA.y ? -1 : 1;
    const Vec3 alongU = (edgeA * uvB.y - edgeB * uvA.y) * sign;
    const Vec3 alongV = (edgeB * uvA.x - edgeA * uvB.x) * sign;

    Vec3 tangent = normalizeOrZero(alongU - up * glm::dot(alongU, up));
    if (!(glm::length(tangent) > 0.5F)) tangent = Vec3{base::planeAxes(up).first};
    const Vec3 binormal = glm::cross(up, tangent);
    return {tangent, glm::dot(binormal, alongV) < 0 ? -binormal : binormal, up};
}

Mesh makeMesh(const Layout& layout, const Palette& palette, Density density, Work& work) {
    std::vector<Polygon> polygons = exposedPolygons(layout, palette, work);
    // Cracks in what nobody sees do no harm, and its corners would only add triangles to the rest.
    const auto firstUnseen = std::stable_partition(
        polygons.begin(), polygons.end(),
        [&](const Polygon& polygon) { return palette[polygon.material].role == Role::Drawn; });
    std::vector<Polygon> unseen{std::make_move_iterator(firstUnseen),
                                std::make_move_iterator(polygons.end())};
    polygons.erase(firstUnseen, polygons.end());
    cutAtWalls(polygons, layout, work);
    mendJunctions(polygons, work);
    smoothNormals(polygons);

    Mesh mesh{.atlas = makeAtlas(polygons, palette, density)};
    std::stable_sort(polygons.begin(), polygons.end(),
                     [](const Polygon& a, const Polygon& b) { return a.chart < b.chart; });
    std::move(unseen.begin(), unseen.end(), std::back_inserter(polygons));
    std::vector<std::vector<std::array<uint32_t, 3>>> pieces(polygons.size());
    work.forEach("triangles", polygons.size(),
                 [&](size_t index) { pieces[index] = triangulate(polygons[index]); });

    mesh.chartStarts.resize(mesh.atlas.charts.size() + 1);
    mesh.triangles.reserve(std::accumulate(pieces.begin(), pieces.end(), size_t{0},
                                           [](size_t sum, const auto& own) { return sum + own.size(); }));
    for (size_t index = 0; index < polygons.size(); ++index) {
        const Polygon& polygon = polygons[index];
        for (const auto& [a, b, c] : pieces[index]) {
            mesh.triangles.push_back({{polygon.corners[a], polygon.corners[b], polygon.corners[c]},
                                      polygon.normal,
                                      polygon.material,
                                      polygon.model,
                                      polygon.chart,
                                      polygon.bordersSolid});
        }
        if (polygon.chart != none)
            mesh.chartStarts[polygon.chart + 1] = static_cast<uint32_t>(mesh.triangles.size());
    }
    return mesh;
}

}  // namespace oiw::mapc

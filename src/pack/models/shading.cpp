#include "pack/models/shading.h"

#include <algorithm>
#include <cmath>

namespace oiw::pack {
namespace {

struct Facet {
    Vec3 normal{0};
    float area = 0;  // of the whole flat face that the triangle is part of
};

class Facets {
public:
    explicit Facets(const Mesh& mesh) : mesh_{&mesh}, around_(mesh.points.size()) {
        for (const Triangle& triangle : mesh.triangles) {
            const Vec3 a = mesh.points[triangle[0]].position;
            const Vec3 product =
                glm::cross(mesh.points[triangle[1]].position - a, mesh.points[triangle[2]].position - a);
            for (const uint32_t point : triangle)
                around_[point].push_back(static_cast<uint32_t>(facets_.size()));
            facets_.push_back({normalizeOrZero(product), glm::length(product)});
        }
        sumFlatFaces();
    }

    Vec3 normal(size_t triangle) const { return facets_[triangle].normal; }

    // Weighted by area, a large face stays flat to its rim and a narrow bevel does all the turning, so
    // that one chamfer shines like a rounded edge.
    Vec3 smoothNormal(size_t triangle, uint32_t point) const {
        const float creaseCosine = cosDegrees(mesh_->crease);
        Vec3 sum{0};
        for (const uint32_t other : around_[point]) {
            const Facet& facet = facets_[other];
            if (glm::dot(facet.normal, normal(triangle)) >= creaseCosine) {
                sum += facet.normal * facet.area * openingAt(mesh_->triangles[other], point);
            }
        }
        const Vec3 smooth = normalizeOrZero(sum);
        return smooth == Vec3{0} ? normal(triangle) : smooth;
    }

private:
    float openingAt(Triangle triangle, uint32_t point) const {
        std::rotate(triangle.begin(), std::ranges::find(triangle, point), triangle.end());
        const Vec3 first = mesh_->points[triangle[1]].position - mesh_->points[point].position;
        const Vec3 second = mesh_->points[triangle[2]].position - mesh_->points[point].position;
        return atan2Degrees(glm::length(glm::cross(first, second)), glm::dot(first, second));
    }

    // Floods from each triangle to those in its plane.
    void sumFlatFaces() {
        std::vector<bool> seen(facets_.size());
        for (uint32_t seed = 0; seed < facets_.size(); ++seed) {
            if (seen[seed]) continue;
            seen[seed] = true;
            std::vector<uint32_t> face{seed};
            float area = 0;
            for (size_t next = 0; next < face.size(); ++next) {
                area += facets_[face[next]].area;
                for (const uint32_t point : mesh_->triangles[face[next]]) {
                    for (const uint32_t other : around_[point]) {
                        if (seen[other] || glm::dot(normal(other), normal(seed)) < 0.9999F) continue;
                        seen[other] = true;
                        face.push_back(other);
                    }
                }
            }
            for (const uint32_t member : face) facets_[member].area = area;
        }
    }

    const Mesh* mesh_;
    std::vector<std::vector<uint32_t>> around_;  // for each point, its triangles
    std::vector<Facet> facets_;
};

using Corners = std::array<Corner, 3>;

int largestAxis(Vec3 vector) {
    if (vector.x >= vector.y && vector.x >= vector.z) return 0;
    return vector.y >= vector.z ? 1 : 2;
}

// The corners come with their points' `uv`. Grain runs along v, so v follows the length of the shape.
void mapTexture(Corners& corners, const Mesh& mesh, Vec3 facing, const Bounds& bounds) {
    if (mesh.mapping == Mapping::Cards) return;
    const bool isCap = corners[0].uv.y == corners[1].uv.y && corners[1].uv.y == corners[2].uv.y;
    if (mesh.mapping == Mapping::Wrapped && !isCap) {
        const float highest = std::max({corners[0].uv.x, corners[1].uv.x, corners[2].uv.x});
        const float repeats = mesh.girth / mesh.paint.tile;
        // Whole repeats leave no seam. A thin shape takes a strip of the texture instead.
        const float span = repeats < 0.7F ? repeats : std::round(repeats);
        for (Corner& corner : corners) {
            const bool pastSeam = highest - corner.uv.x > 0.5F;
            corner.uv = {(corner.uv.x + (pastSeam ? 1.0F : 0.0F)) * span, corner.uv.y / mesh.paint.tile};
        }
        return;
    }
    const int axis = largestAxis(glm::abs(facing));
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    if (bounds.size()[u] > bounds.size()[v]) std::swap(u, v);
    const Vec3 zero = mesh.paint.centred ? bounds.centre() - mesh.paint.tile / 2 : Vec3{0};
    for (Corner& corner : corners)
        corner.uv = Vec2{corner.position[u] - zero[u], corner.position[v] - zero[v]} / mesh.paint.tile;
}

// Metal has highlights even where the map gives it nothing to reflect, so some are painted on.
Vec3 colourOf(const Paint& paint, Vec3 normal, Vec3 facing) {
    // Only on a bevel does the smooth normal lean far from the triangle's own.
    constexpr float bevelCosine = 0.9F;
    const float wear = glm::dot(normal, facing) < bevelCosine ? paint.wear : 0;
    const float shoulder =
        glm::smoothstep(0.3F, 0.8F, normal.z) * (1 - glm::smoothstep(0.8F, 1.0F, normal.z));
    return paint.tint * (1 + wear + paint.sheen * shoulder);
}

// Both triangles of an edge halve it at the same points, so no cracks open.
void appendSplit(const Corners& whole, float longestEdge, std::vector<Corner>& out) {
    std::vector<Corners> pending{whole};
    while (!pending.empty() && out.size() <= maxSurfaceTriangles * 3) {
        const Corners corners = pending.back();
        pending.pop_back();
        Vec3 lengths{0};
        for (int i = 0; i < 3; ++i)
            lengths[i] = glm::distance(corners[i].position, corners[(i + 1) % 3].position);
        const int edge = largestAxis(lengths);
        if (lengths[edge] <= longestEdge) {
            out.insert(out.end(), corners.begin(), corners.end());
            continue;
        }
        const Corner& a = corners[edge];
        const Corner& b = corners[(edge + 1) % 3];
        const Corner& c = corners[(edge + 2) % 3];
        const Corner middle{(a.position + b.position) * 0.5F, normalizeOrZero(a.normal + b.normal),
                            (a.uv + b.uv) * 0.5F, (a.colour + b.colour) * 0.5F,
                            a.influences.mixedWith(b.influences, 0.5F)};
        pending.push_back({a, middle, c});
        pending.push_back({middle, b, c});
    }
}

}  // namespace

void shadeMesh(const Mesh& mesh, float longestEdge, std::vector<Corner>& corners) {
    const Facets facets{mesh};
    const Bounds bounds = mesh.bounds();
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const Vec3 facing = facets.normal(triangle);
        if (facing == Vec3{0}) continue;
        Corners three{};
        for (size_t i = 0; i < 3; ++i) {
            const uint32_t index = mesh.triangles[triangle][i];
            const MeshPoint& point = mesh.points[index];
            const Vec3 normal = point.normal == Vec3{0} ? facets.smoothNormal(triangle, index) : point.normal;
            three[i] = {point.position, normal, point.uv, colourOf(mesh.paint, normal, facing) * point.shade,
                        point.influences};
        }
        mapTexture(three, mesh, facing, bounds);
        appendSplit(three, longestEdge, corners);
    }
}

}  // namespace oiw::pack

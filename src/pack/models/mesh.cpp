#include "pack/models/mesh.h"

#include <algorithm>

#include <glm/gtc/noise.hpp>
#include <meshoptimizer.h>

namespace oiw::pack {

void Influences::add(uint8_t bone, float weight) {
    if (weight <= 0) return;
    auto slot = static_cast<size_t>(std::ranges::find(bones, bone) - bones.begin());
    if (slot < bones.size()) {
        weights[slot] += weight;
    } else if (weight > weights[--slot]) {
        bones[slot] = bone;
        weights[slot] = weight;
    }
    for (; slot > 0 && weights[slot] > weights[slot - 1]; --slot) {
        std::swap(bones[slot], bones[slot - 1]);
        std::swap(weights[slot], weights[slot - 1]);
    }
}

Influences Influences::mixedWith(const Influences& other, float fraction) const {
    if (*this == other) return other;
    Influences mixed;
    for (size_t slot = 0; slot < bones.size(); ++slot) {
        mixed.add(bones[slot], weights[slot] * (1 - fraction));
        mixed.add(other.bones[slot], other.weights[slot] * fraction);
    }
    return mixed;
}

void Mesh::addQuad(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    triangles.push_back({a, b, c});
    triangles.push_back({a, c, d});
}

void Mesh::joinRings(uint32_t sides) {
    for (uint32_t ring = 0; ring + sides < points.size(); ring += sides) {
        for (uint32_t side = 0; side < sides; ++side) {
            const uint32_t next = (side + 1) % sides;
            addQuad(ring + side, ring + next, ring + sides + next, ring + sides + side);
        }
    }
}

void Mesh::capRings(uint32_t sides) {
    const uint32_t last = static_cast<uint32_t>(points.size()) - sides;
    for (uint32_t side = 1; side + 1 < sides; ++side) {
        triangles.push_back({0, side + 1, side});
        triangles.push_back({last, last + side, last + side + 1});
    }
}

void Mesh::tidy() {
    if (mapping == Mapping::Cards || triangles.empty()) return;
    static_assert(sizeof(Triangle) == 3 * sizeof(uint32_t));
    uint32_t* const indices = triangles.front().data();
    meshopt_generateShadowIndexBuffer(indices, indices, triangles.size() * 3, points.data(), points.size(),
                                      sizeof(Vec3), sizeof(MeshPoint));
    std::erase_if(triangles, [](const Triangle& t) { return t[0] == t[1] || t[1] == t[2] || t[0] == t[2]; });

    const Vec3 centre = bounds().centre();
    float volume = 0;
    for (const auto& [a, b, c] : triangles) {
        volume += glm::dot(points[a].position - centre,
                           glm::cross(points[b].position - centre, points[c].position - centre));
    }
    if (volume >= 0) return;
    for (Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);
}

void Mesh::transform(const Transform& by) {
    const auto& [x, y, z] = by.axes;
    const Axes forNormals{glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)};
    const bool mirrors = glm::dot(forNormals.forward, x) < 0;
    for (MeshPoint& point : points) {
        point.position = by.apply(point.position);
        point.normal = normalizeOrZero(forNormals.toWorld(mirrors ? -point.normal : point.normal));
    }
    if (!mirrors) return;
    for (Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);
}

Bounds Mesh::bounds() const {
    Bounds box;
    for (const MeshPoint& point : points) box.add(point.position);
    return box;
}

Mesh simplified(const Mesh& mesh, float error) {
    Mesh result = mesh;
    if (error <= 0 || mesh.mapping == Mapping::Cards || mesh.triangles.empty()) return result;
    constexpr float smallestFeatureInErrors = 5;
    if (glm::length(mesh.bounds().size()) < error * smallestFeatureInErrors) return {.paint = mesh.paint};

    // The simplifier sees only positions, and would take the elbow out of a straight arm. So each bone
    // pushes its points a different way, and joints look like bends.
    constexpr float pushInErrors = 12;
    std::vector<Vec3> positions;
    for (const MeshPoint& point : mesh.points) {
        Vec3 push{0};
        for (size_t slot = 0; slot < point.influences.bones.size(); ++slot) {
            const auto bone = static_cast<float>(point.influences.bones[slot]);
            push += toAxes({bone * 53, bone * 137.5F, 0}).forward * point.influences.weights[slot];
        }
        positions.push_back(point.position + push * error * pushInErrors);
    }
    constexpr size_t fewestIndices = 36;  // a box
    const size_t indexCount = mesh.triangles.size() * 3;
    const float scale = meshopt_simplifyScale(&positions.front().x, positions.size(), sizeof(Vec3));
    const size_t kept = meshopt_simplify(result.triangles.front().data(), mesh.triangles.front().data(),
                                         indexCount, &positions.front().x, positions.size(), sizeof(Vec3),
                                         std::min(fewestIndices, indexCount), error / scale, 0, nullptr);
    result.triangles.resize(kept / 3);
    return result;
}

float shapeNoise(Vec3 position) {
    return glm::perlin(position);
}

}  // namespace oiw::pack

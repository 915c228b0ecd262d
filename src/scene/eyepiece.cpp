#include "scene/eyepiece.h"

#include <array>
#include <bitset>

namespace oiw::scene {
namespace {

// A vertex that several bones move goes with its first.
std::vector<Vec3> posedPointsOf(const assets::ModelSurface& surface, std::span<const Transform> skin) {
    std::vector<Vec3> points;
    const auto add = [&](size_t bone) {
        points.push_back(skin[bone].apply(surface.vertices[points.size()].position));
    };
    for (const assets::RigidRun& run : surface.rigidRuns) {
        for (int vertex = 0; vertex < run.vertexCount; ++vertex) add(run.bone);
    }
    for (const assets::VertexWeights& weights : surface.weights) add(weights.bones[0]);
    return points;
}

bool lineOfSightMeets(Vec3 direction, Vec3 a, Vec3 b, Vec3 c) {
    const float facing = glm::dot(a, glm::cross(b, c));
    const auto isInside = [&](Vec3 from, Vec3 to) {
        return glm::dot(direction, glm::cross(from, to)) * facing >= 0;
    };
    return facing != 0 && isInside(a, b) && isInside(b, c) && isInside(c, a);
}

}  // namespace

bool coversViewAroundLens(const assets::Model& model, std::span<const Transform> skin) {
    // Beside and above the lens, about twice its radius from the middle. A turret or a hand may cover two.
    const std::array<Vec3, 5> directions{
        {{1, 0.28F, 0}, {1, 0.2F, 0.2F}, {1, 0, 0.28F}, {1, -0.2F, 0.2F}, {1, -0.28F, 0}}};
    if (model.lods.empty()) return false;
    std::bitset<5> covered;
    for (const assets::ModelSurface& surface : model.lods[0].surfaces) {
        const std::vector<Vec3> points = posedPointsOf(surface, skin);
        for (size_t first = 0; first + 2 < surface.indices.size(); first += 3) {
            const auto corner = [&](size_t index) { return points[surface.indices[first + index]]; };
            for (size_t line = 0; line < directions.size(); ++line) {
                if (lineOfSightMeets(directions[line], corner(0), corner(1), corner(2))) covered.set(line);
            }
        }
    }
    return covered.count() > 2;
}

}  // namespace oiw::scene

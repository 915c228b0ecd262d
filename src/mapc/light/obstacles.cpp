#include "mapc/light/obstacles.h"

namespace oiw::mapc {
namespace {

constexpr size_t maxObstaclesWithProps = 4'000'000;

bool concerns(const Obstacle& obstacle, uint32_t model) {
    return obstacle.model == 0 || obstacle.model == model;
}

}  // namespace

Obstacles::Obstacles(const Mesh& mesh, const Layout& layout, Palette& palette) {
    std::vector<Vec3> corners;
    for (uint32_t index = 0; index < mesh.triangles.size(); ++index) {
        const Triangle& triangle = mesh.triangles[index];
        const Paint& paint = palette[triangle.material];
        const float coverage = paint.role == Role::Drawn ? paint.coverage : 1;
        if (coverage == 0) continue;
        all_.push_back({triangle.normal, index, triangle.material, triangle.model, coverage,
                        paint.role == Role::Sky, triangle.bordersSolid});
        for (const Corner& corner : triangle.corners) corners.push_back(corner.position);
    }
    for (const Prop& prop : layout.props) {
        if (prop.shape != nullptr && !prop.shape->lods.empty() && all_.size() < maxObstaclesWithProps)
            addProp(prop, palette, corners);
    }
    rays_.emplace(corners);
}

void Obstacles::addProp(const Prop& prop, Palette& palette, std::vector<Vec3>& corners) {
    const auto& lods = prop.shape->lods;
    for (const assets::ModelSurface& surface : lods[lods.size() / 2].surfaces) {
        const uint32_t material = palette.modelMaterial(surface.material);
        const float coverage = palette[material].coverage;
        for (size_t first = 0; first < surface.indices.size() && coverage > 0; first += 3) {
            for (size_t i = first; i < first + 3; ++i)
                corners.push_back(prop.placed.placement.apply(surface.vertices[surface.indices[i]].position *
                                                              prop.placed.scale));
            const std::span own = std::span{corners}.last(3);
            all_.push_back({.normal = normalizeOrZero(glm::cross(own[2] - own[0], own[1] - own[0])),
                            .material = material,
                            .coverage = coverage,
                            .prop = &prop,
                            .propSurface = &surface,
                            .firstIndex = static_cast<uint32_t>(first)});
        }
    }
}

Sighting Obstacles::look(Ray ray, uint32_t model, base::Random& random) const {
    return find(ray, [&](const Obstacle& obstacle, const RayHit&) {
        return concerns(obstacle, model) && (obstacle.coverage == 1 || random.chance(obstacle.coverage));
    });
}

float Obstacles::visibility(Vec3 position, const Arrival& arrival, uint32_t model) const {
    float share = 1;
    find({position, arrival.direction, 0, arrival.distance}, [&](const Obstacle& obstacle, const RayHit&) {
        if (!obstacle.isSky && concerns(obstacle, model)) share *= 1 - obstacle.coverage;
        return obstacle.isSky || share < 0.02F;
    });
    return share;
}

bool Obstacles::isInsideSolid(Vec3 position, Vec3 anyDirection, uint32_t model) const {
    const Sighting seen = find({position, anyDirection}, [&](const Obstacle& obstacle, const RayHit&) {
        return obstacle.isSky || (obstacle.bordersSolid && obstacle.model == model);
    });
    return seen.obstacle != nullptr && seen.isFromBehind;
}

}  // namespace oiw::mapc

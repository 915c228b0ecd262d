// All that light can meet in a map: its triangles, its props and its sky.
#pragma once

#include "assets/model.h"
#include "base/random.h"
#include "mapc/geometry/mesh.h"
#include "mapc/light/lights.h"
#include "mapc/light/rays.h"

namespace oiw::mapc {

struct Obstacle {
    Vec3 normal{0};
    uint32_t triangle = none;  // of the mesh; none for a prop's
    uint32_t material = 0;
    uint32_t model = 0;
    float coverage = 1;
    bool isSky = false;
    bool bordersSolid = false;
    const Prop* prop = nullptr;
    const assets::ModelSurface* propSurface = nullptr;
    uint32_t firstIndex = 0;  // of that surface
};

struct Sighting {
    const Obstacle* obstacle = nullptr;  // null for the sky, and where there is nothing
    RayHit hit;
    bool isFromBehind = false;
};

// Brush entities may move, so each is an obstacle only to its own `model`.
class Obstacles {
public:
    Obstacles(const Mesh& mesh, const Layout& layout, Palette& palette);

    // Passes through leaves and gratings by chance.
    Sighting look(Ray ray, uint32_t model, base::Random& random) const;
    // The share of a light that gets to `position`.
    float visibility(Vec3 position, const Arrival& arrival, uint32_t model) const;
    bool isInsideSolid(Vec3 position, Vec3 anyDirection, uint32_t model) const;

    // The nearest obstacle that `stops(obstacle, hit)`.
    template <typename Stops>
    Sighting find(Ray ray, Stops stops) const {
        for (int layer = 0; layer < maxLayers; ++layer) {
            const auto hit = rays_->cast(ray);
            if (!hit) break;
            const Obstacle& obstacle = all_[hit->triangle];
            if (stops(obstacle, *hit))
                return {obstacle.isSky ? nullptr : &obstacle, *hit,
                        glm::dot(obstacle.normal, ray.direction) > 0};
            ray.start = hit->distance * (1 + 1e-6F) + 1e-3F;
        }
        return {};
    }

private:
    static constexpr int maxLayers = 64;

    void addProp(const Prop& prop, Palette& palette, std::vector<Vec3>& corners);

    std::vector<Obstacle> all_;
    std::optional<Rays> rays_;
};

}  // namespace oiw::mapc

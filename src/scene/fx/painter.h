// Turns particles into what one view draws: sprites that face it, trails, models and lights.
#pragma once

#include <span>

#include "collision/world.h"
#include "render/frustum.h"
#include "scene/fx/emitter.h"
#include "scene/fx/particle.h"

namespace oiw::scene {

// Corners for a render::Sprite, from the halves of its top edge and of its left one.
inline std::array<Vec3, 4> cornersAround(Vec3 centre, Vec3 right, Vec3 up) {
    return {centre - right + up, centre + right + up, centre + right - up, centre - right - up};
}

// A particle at one moment, as one eye sees it.
struct Sighting {
    const Particle& particle;
    const Emitter& emitter;
    float age = 0;
    Vec3 position{0};
    float distance = 0;

    // With its light and its fading by distance.
    Look look() const;
};

class Painter {
public:
    Painter(const collision::World& solid, size_t maxParticles);

    void paint(std::span<const Particle> particles, std::span<const Emitter> emitters, double clock,
               sim::Slot viewer, render::View& view);

private:
    // Some of `sprites_`, or a point of a trail, and its place in the order of drawing.
    struct Ordered {
        uint64_t key = 0;
        uint32_t first = 0;
        uint32_t count = 0;
    };

    void paintSprite(const Sighting& seen, const render::Camera& camera);
    void paintCloud(const Sighting& seen, const render::Camera& camera, const render::Frustum& frustum);
    void paintLight(const Sighting& seen, render::View& view) const;
    void order(const Sighting& seen, Vec3 eye, size_t firstSprite);

    const collision::World& solid_;
    std::vector<Vec3> speckPlaces_;
    size_t specksLeft_ = 0;
    std::vector<render::Sprite> sprites_;
    std::vector<Ordered> order_;
    std::vector<Ordered> trailPoints_;
};

}  // namespace oiw::scene

// Draws the baked map without a GPU, for its reflection probes, minimap and loading picture.
#pragma once

#include <memory>

#include "assets/fog.h"
#include "mapc/light/lightmaps.h"

namespace oiw::mapc {

class Viewer {
public:
    // `sky` is the six faces of a cube.
    Viewer(const LitScene& scene, const SurfaceLight& light, const assets::LightGrid& grid,
           std::vector<Picture> sky);

    Viewer inFog(const assets::Fog& fog) const;

    // `rayAt` takes a point of the picture, from 0 to 1 each way. Where `backdrop` is given, it takes the
    // sky's place, and rays pass through the sky's brushes.
    Picture draw(uint32_t width, uint32_t height, int raysPerSide, const std::function<Ray(Vec2)>& rayAt,
                 Work& work, std::optional<Vec3> backdrop = {}) const;

private:
    Vec3 see(const Ray& ray, const std::optional<Vec3>& backdrop) const;
    Vec3 behindFilms(Vec3 colour, Ray ray) const;
    Vec3 colourOf(const Obstacle& obstacle, const RayHit& hit) const;
    Vec3 fogged(Vec3 colour, float distance) const;
    Vec4 textureAt(const Obstacle& obstacle, const RayHit& hit) const;
    Vec3 skyAt(Vec3 direction) const;

    const LitScene& scene_;
    const SurfaceLight& light_;
    const assets::LightGrid& grid_;
    assets::GridLight outsideGrid_;
    std::vector<Picture> sky_;
    assets::Fog fog_;
    // What blends, such as water and decals, and so is no obstacle to light.
    std::vector<Obstacle> films_;
    std::shared_ptr<const Rays> filmRays_;
};

}  // namespace oiw::mapc

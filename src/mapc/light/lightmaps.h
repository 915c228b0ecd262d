// Bakes the light on a map's surfaces.
#pragma once

#include "mapc/light/obstacles.h"

namespace oiw::mapc {

struct LitScene {
    const Mesh& mesh;
    const Palette& palette;
    const Obstacles& obstacles;
    const Lights& lights;
};

struct LightQuality {
    int spotsPerSide = 2;    // in a texel of the primary lightmap
    std::vector<int> rays;   // for each texel, in each pass. A pass is one more bounce
    bool isRounded = false;  // to fewer values, which deflate far better
};

// By texel, as Chart::firstTexel counts them.
struct SurfaceLight {
    std::vector<uint8_t> chartLights;  // each chart's primary light
    std::vector<float> visibility;     // of that light, four for each texel
    std::vector<Vec3> baked;           // all other light, on a surface without bumps
    std::vector<Vec3>
        lean;  // where that comes from, as two slopes in tangent space; and what share of it does
    std::vector<Vec3> falling;  // energy of all light but the ambient, for bouncing

    // The energy that comes back along a ray.
    Vec3 energyFrom(const LitScene& scene, const Sighting& seen, Vec3 direction) const;
    // As the game lights that point.
    Vec3 shownAt(const LitScene& scene, const Triangle& triangle, Vec2 weights) const;
};

SurfaceLight bakeSurfaces(const LitScene& scene, const LightQuality& quality, Work& work);

// Adds the world's lightmaps, in CoD4's encoding.
void addLightmaps(const SurfaceLight& light, const LitScene& scene, const LightQuality& quality,
                  assets::GfxWorld& world, std::vector<assets::Image>& images);

}  // namespace oiw::mapc

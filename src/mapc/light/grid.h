// Bakes the light grid, which lights models. Its points lie above all ground, around props, and in the
// source's light grid volumes.
#pragma once

#include "mapc/light/lightmaps.h"

namespace oiw::mapc {

// On surfaces that face +x, -x, +y, -y, +z and -z.
using LightCube = std::array<Vec3, 6>;

// As the grid counts its points: 32, 32 and 64 inches apart. In the order of the grid's entries.
using GridPlace = std::array<uint16_t, 3>;

struct GridSample {
    GridPlace place{};
    LightCube light{};
    bool seesSun = false;
};

struct GridQuality {
    int rays = 0;
    size_t pointBudget = 0;  // of more ground than this covers, that around the spawn points gets the grid
    size_t colourBudget = 16384;
};

assets::LightGrid bakeGrid(const LitScene& scene, const SurfaceLight& light, const Layout& layout,
                           GridQuality quality, Work& work);

// `samples` are sorted. A gap in a column is filled from the nearest sample below.
assets::LightGrid encodeGrid(std::span<const GridSample> samples, const LightCube& openAir,
                             size_t colourBudget = GridQuality{}.colourBudget);

}  // namespace oiw::mapc

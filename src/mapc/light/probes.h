// Reflection probes: the map as it looks from a few points, for shiny surfaces to mirror.
#pragma once

#include "mapc/light/viewer.h"

namespace oiw::mapc {

// One for each `reflection_probe`, after the placeholder. A map without any gets one at a spawn point.
void addProbes(const Viewer& viewer, const Layout& layout, Work& work, assets::GfxWorld& world,
               std::vector<assets::Image>& images);

}  // namespace oiw::mapc

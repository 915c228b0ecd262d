// Gathers a mesh's triangles into the surfaces that are drawn.
#pragma once

#include "mapc/geometry/mesh.h"

namespace oiw::mapc {

// Fills the world's vertices, indices, materials, surfaces, brush models and bounds. It must have its
// reflection probes already. `chartLights` holds each chart's primary light.
void addSurfaces(const Mesh& mesh, std::span<const uint8_t> chartLights, const Layout& layout,
                 const Palette& palette, assets::GfxWorld& world);

}  // namespace oiw::mapc

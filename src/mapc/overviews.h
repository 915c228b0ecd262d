// A map's minimap and loading picture.
#pragma once

#include "mapc/light/viewer.h"

namespace oiw::mapc {

// Gives the layout two `minimap_corner` entities around all that is drawn, unless it has two.
void addMinimapCorners(Layout& layout, const Mesh& mesh);

// From above, with the worldspawn's `northyaw` at the top, between the two corners.
Picture drawMinimap(const Viewer& viewer, const Layout& layout, const Mesh& mesh, int raysPerSide,
                    Work& work);

// From `mp_global_intermission`, or else from a spawn point, or else from outside.
Picture drawLoadingPicture(const Viewer& viewer, const Layout& layout, const Mesh& mesh, int raysPerSide,
                           Work& work);

}  // namespace oiw::mapc

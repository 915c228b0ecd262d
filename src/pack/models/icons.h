// Pictures of models, for the HUD and for menus.
#pragma once

#include "assets/bundle.h"
#include "pack/source.h"

namespace oiw::pack {

// Draws one of the bundle's models as an `icon` statement says, and adds the image and its material.
void addIcon(const Statement& icon, assets::Bundle& bundle);

}  // namespace oiw::pack

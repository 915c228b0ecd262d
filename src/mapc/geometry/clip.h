// A map's collision geometry.
#pragma once

#include "assets/clip_map.h"
#include "mapc/layout.h"
#include "mapc/work.h"

namespace oiw::mapc {

assets::ClipMap makeClipMap(const Layout& layout, const Palette& palette, Work& work);

// Of the world and each brush entity, around its origin, with the inch to spare that the official tools add.
std::vector<Bounds> modelBounds(const Layout& layout);

}  // namespace oiw::mapc

// A map's `dyn_model` and `dyn_brushmodel` entities, which a zone holds in its clip map.
#pragma once

#include "assets/clip_map.h"
#include "assets/entities.h"

namespace oiw::formats {

// From the keys `model`, `origin`, `angles`, `type`, `health`, `physPreset` and `destroyEfx`.
assets::Clutter readClutter(const assets::Entity& entity);

}  // namespace oiw::formats

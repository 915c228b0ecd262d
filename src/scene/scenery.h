#pragma once

#include "assets/clip_map.h"
#include "assets/gfx_world.h"

namespace oiw::scene {

// What a client has of a map beyond its level.
struct Scenery {
    std::string_view name;
    const assets::GfxWorld& drawn;
    const assets::ClipMap& solid;
};

}  // namespace oiw::scene

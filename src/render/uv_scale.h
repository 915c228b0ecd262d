// A map's texture coordinates count repeats of the original texture, whose size is unknown once it is
// missing. This finds the factor that gives a stand-in its own size.
#pragma once

#include "assets/gfx_world.h"

namespace oiw::render {

// The factors for u and v that make a repeat cover about `repeatInches` of most of the surface. They go in
// steps of a quarter octave, so that neighbouring surfaces agree.
Vec2 standInUvScale(const assets::GfxWorld& world, const assets::WorldSurface& surface, float repeatInches);

}  // namespace oiw::render

// A `material` statement: a texture, and the way in which it is drawn.
//
//     material oiw/plaster_sand { texture plaster; style solid; surface plaster; tint 0.9 0.8 0.6 }
//
// Only `texture` is required. The style defaults to `solid`; materials.cpp lists the others.
#pragma once

#include <set>
#include <span>

#include "assets/material.h"
#include "pack/source.h"

namespace oiw::pack {

assets::Material compileMaterial(const Statement& material, std::span<const Statement> textures);

// Of every style, for a world surface and for a model.
std::set<std::string> techniqueSetNames();

// The material that draws a font's atlas. It has the atlas's name.
assets::Material fontMaterial(const std::string& atlasName);

}  // namespace oiw::pack

// Custom maps borrow materials and models from the retail game. Where no layer has them, these
// functions choose something suitable from the base pack, and note what was missing.
#pragma once

#include <string>

#include "assets/library.h"
#include "assets/material.h"
#include "assets/surface.h"

namespace oiw::assets {

struct Model;

struct ResolvedMaterial {
    Material material;  // every image that it names has pixels
    // Not zero for a stand-in: the inches that one repeat of its textures should cover. The original
    // texture's size is unknown, so a renderer rescales a world surface's own coordinates to match.
    // A stand-in that must fit its surface as the original did, such as a door, leaves it at zero.
    float repeatInches = 0;
};

// The winning material, or the base pack's of that name where the winner's colour image is missing, as a
// mod's is without an install. Null if neither can be drawn.
const Material* findDrawable(const Library& library, std::string_view name);

// The flags and contents of `wanted` may be zero where they are unknown.
ResolvedMaterial resolveMaterial(const Library& library, const MapMaterial& wanted);

// Null where the model is missing and nothing resembles it.
const Model* resolveModel(const Library& library, std::string_view name);

// The name of a cube image that has pixels, or nothing. `wanted` may be empty. A stand-in is a day
// or a dusk sky, whichever suits the map's sun.
std::string resolveSky(const Library& library, std::string_view wanted, Vec3 sunColour = Vec3{1});

}  // namespace oiw::assets

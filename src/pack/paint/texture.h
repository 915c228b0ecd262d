// A `texture` statement: a recipe, and the images that are made of its results.
//
//     size W H    powers of two
//     sprite      stored uncompressed, with clamped edges
//     cutout      its alpha is for an alpha test
//     cube        a sky; the recipe also gets the direction x, y, z
//
// `colour` and `alpha` make the colour map, `height` the normal map, and `specular` and `gloss` the
// specular map. Only `colour` is required.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "assets/image.h"
#include "pack/source.h"

namespace oiw::pack {

inline constexpr int maxTextureSide = 2048;

// Empty for a map that the recipe does not make.
struct TextureImageNames {
    std::string colour;
    std::string normal;
    std::string specular;
};

TextureImageNames imageNamesOf(const Statement& texture);

// `sources` is searched for the functions that the recipe calls.
std::vector<assets::Image> paintTexture(const Statement& texture, std::span<const Statement> sources);

}  // namespace oiw::pack

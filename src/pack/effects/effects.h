// Compiles content/effects, whose language docs/effects.md describes.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "pack/references.h"

namespace oiw::pack {

// Adds the effects, physics presets and impact table of expanded sources to `out`, and gives what they name.
// `materials` say how many cells each image has.
std::vector<Reference> compileEffects(std::span<const Statement> sources,
                                      std::span<const assets::Material> materials, assets::Bundle& out);

}  // namespace oiw::pack

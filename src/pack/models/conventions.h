// Sources are written on skeletons that are easy to think about: a limb runs along its own x on both sides,
// and the spine stands along z. The retail skeletons turn each bone's axes otherwise. A convention says how,
// so that the pack's animations fit retail's models, and retail's animations the pack's.
#pragma once

#include <span>

#include "assets/animation.h"
#include "assets/model.h"
#include "pack/source.h"

namespace oiw::pack {

// Applies `convention` statements. No pose changes: only how it is stored.
void applyConventions(std::span<const Statement> sources, std::span<assets::Model> models,
                      std::span<assets::Animation> animations);

}  // namespace oiw::pack

// Takes out of another game's zones only what a map or a gun needs, and puts that in the game's namespace.
#pragma once

#include <algorithm>
#include <span>

#include "assets/bundle.h"

namespace oiw::install {

// A model of Modern Warfare 2 may leave its surfaces to the zone that has the same model.
inline bool isWholeAsset(const assets::Model& model) {
    return std::ranges::none_of(model.lods, [](const assets::ModelLod& lod) { return lod.surfaces.empty(); });
}
bool isWholeAsset(const auto& /*asset*/) {
    return true;
}

// Moves into `bundle` what its assets name and it lacks, and so on for those. The first lender that has an
// asset gives it. What is taken shares no memory with its zone.
void borrowParts(std::span<assets::Bundle> lenders, assets::Bundle& bundle);

// Renames the assets, and each mention of them, to "SPACE:NAME". A map's own three keep their names. Kinds
// that maps and guns do without are dropped.
void moveIntoNamespace(std::string_view space, assets::Bundle& bundle);

}  // namespace oiw::install

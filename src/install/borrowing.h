// Takes out of another game's zones only what a map or a gun needs, and puts that in the game's namespace.
#pragma once

#include <span>

#include "assets/bundle.h"

namespace oiw::install {

// Moves into `bundle` what its assets name and it lacks, and so on for those. The first lender that has an
// asset gives it. What is taken shares no memory with its zone.
void borrowParts(std::span<assets::Bundle> lenders, assets::Bundle& bundle);

// Renames the assets, and each mention of them, to "SPACE:NAME". A map's own three keep their names. Kinds
// that maps and guns do without are dropped.
void moveIntoNamespace(std::string_view space, assets::Bundle& bundle);

}  // namespace oiw::install

// Reads one element of an effect.
#pragma once

#include <limits>
#include <span>

#include "assets/effect.h"
#include "assets/material.h"
#include "pack/references.h"

namespace oiw::pack {

// A looping element's count, and an effect's looping life.
inline constexpr int endless = std::numeric_limits<int>::max();

assets::EffectElement readElement(const Statement& source, std::span<const assets::Material> materials,
                                  std::vector<Reference>& references);

}  // namespace oiw::pack

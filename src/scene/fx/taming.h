// Brings the numbers of an effect's element within bounds.
#pragma once

#include "scene/fx/plans.h"

namespace oiw::scene {

// All of a plan but what it names. Whatever was not a number is zero.
ElementPlan tamedElement(const assets::EffectElement& source);

}  // namespace oiw::scene

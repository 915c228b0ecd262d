// Which of a zone's animations go with which of its models. A zone does not say.
#pragma once

#include <vector>

#include "assets/bundle.h"

namespace oiw::extract {

// For each of the bundle's models. A weapon's gun and hands take the weapon's animations. Any other model
// takes those, of all but first-person ones, that move more than half of its bones, and at least two.
std::vector<std::vector<const assets::Animation*>> animationsOfModels(const assets::Bundle& bundle);

// A model of nothing but a loose bone for each track, to carry an animation whose model is in another zone.
assets::Model bareBonesOf(const assets::Animation& animation);

}  // namespace oiw::extract

// Whether an aimed gun can stay in view beside a lens scope. One that was posed for a scope's picture, which
// hides it, has its eyepiece all over the view.
#pragma once

#include <span>

#include "assets/model.h"

namespace oiw::scene {

// `skin` takes the vertices of each of the model's bones to the eye's space.
bool coversViewAroundLens(const assets::Model& model, std::span<const Transform> skin);

}  // namespace oiw::scene

// The parts of the HUD that point into the world.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// The weapon's own reticle, whose gap is the cone that bullets leave in. Over an enemy it turns red and names
// them.
void drawCrosshair(Canvas& canvas, const Moment& moment);

// A marker over each team mate, with the name of one who is in plain sight.
void drawTeamMates(Canvas& canvas, const Moment& moment);

}  // namespace oiw::ui

// The map from above, turned so that the player looks up it, under a tape of the compass's points.
#pragma once

#include "ui/map_marks.h"

namespace oiw::ui {

// Returns where its marks belong.
MapLens drawMinimap(Canvas& canvas, const Moment& moment, const Chart& chart);

}  // namespace oiw::ui

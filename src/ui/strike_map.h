// The whole map, on which a player chooses where an airstrike falls.
#pragma once

#include "ui/hud.h"
#include "ui/map_marks.h"

namespace oiw::ui {

// `cursor` is as MapSheet::place gives it. Returns where the map's marks belong.
MapLens drawStrikeMap(Canvas& canvas, const Moment& moment, const Chart& chart, Vec2 cursor,
                      const BoundKeys& keys);

}  // namespace oiw::ui

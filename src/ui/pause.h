// What covers the view while the match is paused: how to go on, and what the keys do.
#pragma once

#include "ui/canvas.h"
#include "ui/hud.h"

namespace oiw::ui {

void drawPause(Canvas& canvas, std::span<const KeyHint> keys);

}  // namespace oiw::ui

// What covers the view while the match is paused: how to go on, what the keys do, and the classes to choose
// from.
#pragma once

#include "ui/hud.h"
#include "ui/look.h"

namespace oiw::ui {

void drawPause(Canvas& canvas, const Moment& moment, std::span<const KeyHint> keys);

}  // namespace oiw::ui

// Warnings of explosives: live grenades near by, and for Bomb Squad the enemy's charges.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

void drawDangers(Canvas& canvas, const Moment& moment);

}  // namespace oiw::ui
